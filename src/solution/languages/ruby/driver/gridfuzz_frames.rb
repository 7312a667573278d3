# frozen_string_literal: true

require 'set'
require_relative 'gridfuzz_errors'
require_relative 'gridfuzz_probes'

# The frames of worker/frames.rs.
module Gridfuzz
  FINE, MALFORMED, THROWN, OUT_OF_MEMORY, NOT_FOUND, SYNTAX_ERROR, PROBES, ENDED = *0..7
  MAX_TEXT_BYTES = 1 << 20

  SOURCE, TYPES, HOLDER, ENTRY = ARGV.shift(4)
  REQUESTS = IO.new(3, 'rb')
  REPLIES = IO.new(4, 'wb')
  REPLIES.sync = true

  class << self
    private

    def reply(status = FINE, text = '', done = 0, sections = [])
      report = Probes.take_report
      reply(PROBES, report) unless report.empty?
      bytes = text.b[0, MAX_TEXT_BYTES]
      column = sections.map { |section| [section.size / 4].pack('l<') + section }.join
      REPLIES.write([done, status, column.size / 4, bytes.size].pack('l<4'), column, bytes)
    end

    def describe(error)
      return [OUT_OF_MEMORY, ''] if error.is_a?(NoMemoryError)

      error = Errors.root_cause(error)
      cause = "#{error.class}: #{error.message.lines.first.to_s.chomp.sub(/ for #<.*/, '')}"
      return [SYNTAX_ERROR, error.message] if error.is_a?(SyntaxError)

      cause = 'exits before answering' if error.is_a?(SystemExit)
      facts = Errors.not_found(error)
      lines = [*facts, cause, *error.backtrace.first(50).map { |place| "at #{place}" }]
      [facts ? NOT_FOUND : THROWN, lines.join("\n")]
    end
  end
end
