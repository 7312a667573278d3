# frozen_string_literal: true

# Runs a whole Ruby program on each case, in a fork of an interpreter that has compiled it.

require_relative 'gridfuzz_frames'

module Gridfuzz
  class << self
    def main
      reply
      program = prepare
      reply
      while (choice = REQUESTS.read(16))
        Probes.choose(*choice.unpack('l<4').last(2))
        _, status = Process.wait2(fork { run(program) })
        reply(ENDED, "#{status.to_i} #{Process.times.then { |times| times.cutime + times.cstime }}")
      end
    rescue Exception => e
      reply(*describe(e))
    end

    private

    def prepare
      Object.prepend(TolerantRequire)
      $PROGRAM_NAME = SOURCE
      File.binread(SOURCE).scan(/^require\s*['"]([\w\/]+)['"]/) do |(library)|
        require library
      rescue LoadError
        next
      end
      RubyVM::InstructionSequence.compile_file(SOURCE)
    end

    def run(program)
      # The first hook is the last to run.
      at_exit { reply }
      program.eval
    rescue SystemExit
      raise
    rescue Exception => e
      reply(*describe(e))
      exit 1
    end
  end
end

Gridfuzz.main
