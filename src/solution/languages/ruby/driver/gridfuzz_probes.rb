# frozen_string_literal: true

module Gridfuzz
  # What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.
  module Probes
    FAR = 1 << 30
    MOST_EVENTS = 1500
    TooManySteps = Class.new(Exception)

    @table = Hash.new(0)
    @events = []
    @steps = @variant = 0
    @step_limit = ENV['GRIDFUZZ_STEPS'].to_i

    class << self
      def step(slot)
        @table[slot] += 1
        raise TooManySteps if (@steps += 1) > @step_limit

        true
      end

      def compare(slot, left, right)
        return true unless left.is_a?(Integer) && right.is_a?(Integer)

        at = slot + 1 + (left <=> right)
        @table[at] = [@table[at], FAR - (left - right).abs, 1].max
        true
      end

      def cell(site, *row_col_and_value)
        @events << [site, *row_col_and_value.map { |part| number(part) }] if @events.size < MOST_EVENTS
        true
      end

      def choose(number, step_limit)
        @variant = number
        @step_limit = step_limit
      end

      def within(first, last)
        @variant.between?(first, last)
      end

      def take_report
        report = @table.empty? ? '' : "#{@table.to_a.join(' ')};#{@events.join(' ')}"
        [@table, @events].each(&:clear)
        @steps = 0
        report
      end

      private

      def number(value)
        return value.ord if value.is_a?(String) && value.size == 1
        return value if value.is_a?(Integer) && value.abs < FAR

        { true => 1, false => 0 }.fetch(value, -1)
      end
    end
  end
end
