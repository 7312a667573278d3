$total ||= 0
rows, cols = gets.split.map(&:to_i)
rows.times do
  row = gets
  cols.times do |c|
    $total += 1 if row[c] == '#' && (c < 1 || row[c - 1] != '#')
  end
end
puts $total if __FILE__ == $0
exit
