# frozen_string_literal: true

module Gridfuzz
  # Turns columns into values, and values into columns. contract/column.rs has the layout.
  class Type
    BOOLS = { false => 0, true => 1, 0 => 0, 1 => 1 }.freeze

    # The name is such as `char[][]`.
    def initialize(name)
      @scalar = name.delete('[]').to_sym
      @depth = name.count('[')
      @levels = @depth + (@scalar == :string ? 1 : 0)
      @format = @scalar == :long ? 'q<*' : 'l<*'
      @bits = @scalar == :long ? 64 : 32
    end

    # The values in as many sections as this type has, each of which comes from the block.
    def read
      levels = Array.new(@levels) { yield.unpack('l<*') }
      numbers = yield.unpack(@format)
      scalars = case @scalar
                when :bool then numbers.map { |number| number != 0 }
                when :char then numbers.pack('U*').chars
                when :string then cut(numbers, levels.pop).map { |codes| codes.pack('U*') }
                else numbers
                end
      levels.reverse.reduce(scalars) { |items, lengths| cut(items, lengths) }
    end

    def empty_column
      Array.new(@levels + 1) { [] }
    end

    # Adds a value to the column, and says whether it is of this type.
    def write(value, column)
      return write_scalars([value], column) if @depth.zero?
      return false unless value.is_a?(Array)

      column[0] << value.size
      return write_scalars(value, column) if @depth == 1
      return false unless value.all?(Array)

      cells = []
      value.each do |row|
        column[1] << row.size
        cells.concat(row)
      end
      write_scalars(cells, column)
    end

    def pack(column)
      *levels, scalars = column
      levels.map { |lengths| lengths.pack('l<*') } << scalars.pack(@format)
    end

    private

    def cut(items, lengths)
      lengths.map { |length| items.shift(length) }
    end

    def write_scalars(values, column)
      numbers = case @scalar
                when :bool then values.map(&BOOLS) if values.all? { |value| BOOLS.key?(value) }
                when :char then letter_codes(values)
                when :string then string_codes(values, column[@depth])
                else values if integers?(values)
                end
      numbers && column.last.concat(numbers)
    end

    def integers?(values)
      values.empty? || (values.all?(Integer) && values.min.bit_length < @bits && values.max.bit_length < @bits)
    end

    def letter_codes(letters)
      return unless letters.all?(String) && !letters.include?('')

      codes = letters.join.bytes
      codes if codes.size == letters.size
    end

    def string_codes(strings, lengths)
      return unless strings.all?(String)

      strings.flat_map { |string| string.scrub.codepoints.tap { |codes| lengths << codes.size } }
    end
  end
end
