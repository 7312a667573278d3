# frozen_string_literal: true

# Serves cases to a Ruby solution. The protocol is described in worker/frames.rs.

require 'json'
require_relative 'gridfuzz_columns'
require_relative 'gridfuzz_frames'

module Gridfuzz
  *parameters, answer = TYPES.split(/[,:]/)
  PARAMETERS = parameters.map { |name| Type.new(name) }
  IS_IN_PLACE = answer == 'in-place'
  ANSWER = IS_IN_PLACE ? PARAMETERS.first : Type.new(answer)

  class << self
    def main
      $stdout.sync = true
      reply
      create = load_solution
      reply
      while (header = REQUESTS.read(8))
        count = header.unpack1('l<')
        count.zero? ? Probes.choose(*REQUESTS.read(8).unpack('l<2')) : serve_batch(create)
      end
    rescue Exception => e
      reply(*describe(e))
    end

    private

    # Returns what makes a fresh object that has the entry.
    def load_solution
      Object.prepend(TolerantRequire)
      Module.prepend(ProvidedGem)
      # The check slows every Struct down, so it is only for files that may pass keywords.
      may_pass_keywords = File.binread(SOURCE).match?(/\b(new|super)\b[(\s]*(\w+:|:\w+\s*=>|\*\*)|\[\w+:/)
      Struct.prepend(StructKeywords) if RUBY_VERSION < '3.2' && may_pass_keywords
      load SOURCE
      return -> { like_main } if HOLDER.empty?

      holder = Object.const_get(HOLDER)
      return -> { holder } if holder.singleton_methods.include?(ENTRY.to_sym)
      return -> { Object.new.extend(holder) } unless holder.is_a?(Class)

      [0, -1].include?(holder.instance_method(:initialize).arity) ? -> { holder.new } : -> { holder.allocate }
    end

    def like_main
      main = TOPLEVEL_BINDING.receiver
      main.instance_variables.each_with_object(Object.new) do |name, object|
        object.instance_variable_set(name, main.instance_variable_get(name))
      end
    end

    def serve_batch(create)
      columns = PARAMETERS.map { |type| type.read { REQUESTS.read(4 * REQUESTS.read(4).unpack1('l<')) } }
      column = ANSWER.empty_column
      entry = ENTRY.to_sym
      done = 0
      status, text = catch(:stop) do
        columns.transpose.each do |arguments|
          returned = create.call.__send__(entry, *arguments)
          answer = IS_IN_PLACE ? arguments.first : listed(returned)
          throw(:stop, [MALFORMED, as_json(answer)]) unless ANSWER.write(answer, column)
          done += 1
        end
        [FINE, '']
      rescue Exception => e
        describe(e)
      end
      reply(status, text, done, ANSWER.pack(column))
    end

    # A set or an enumerator stands for the outermost list.
    def listed(value)
      value.is_a?(Enumerable) && !value.is_a?(Hash) ? value.to_a : value
    end

    def as_json(answer)
      JSON.generate(answer)
    rescue JSON::JSONError
      JSON.generate(answer.inspect)
    end
  end
end

Gridfuzz.main
# A test framework's hooks must not run.
exit!(0)
