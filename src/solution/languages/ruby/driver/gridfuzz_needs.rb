# frozen_string_literal: true

module Gridfuzz
  # Tells an error that is about something this machine lacks from a fault of the solution.
  module Needs
    ALGORITHMS = "the Algorithms gem\tgem install algorithms"
    ALGORITHMS_CONSTANTS = %i[
      Containers Algorithms Heap MinHeap MaxHeap PriorityQueue Stack Deque RubyDeque RBTreeMap RubyRBTreeMap
      SplayTreeMap RubySplayTreeMap Trie SuffixArray KDTree Sort Search
    ].freeze

    # What each version added, from its release notes: `Owner#method`, `Owner.method` or a bare name.
    NEWER = {
      '3.0' => %w[Hash#except Set#join Symbol#name],
      '3.1' => %w[Array#intersect? Enumerable#compact Integer.try_convert Class#subclasses],
      '3.2' => %w[Data Data.define Integer#ceildiv Enumerator.product String#byteindex String#bytesplice],
      '3.3' => %w[Range#overlap?],
      '3.4' => %w[it Array#fetch_values],
      '4.0' => %w[Array#rfind]
    }.freeze

    # The libraries and files that the solution asked for, and that are not here.
    LIBRARIES = []
    FILES = []
    # What top-level code lacked, and so could not define.
    EARLIER = []

    class << self
      def remember(error)
        EARLIER.concat([of(error)].compact)
      end

      # What is lacking, and after a tab how to get it.
      def of(error)
        version = versions(error).find { |added| (numbers(added) <=> numbers(RUBY_VERSION)).positive? }
        return "Ruby #{version} or later\tinstall it, and set GRIDFUZZ_RUBY" if version
        return unless error.is_a?(NameError) && error.name
        return ALGORITHMS if ALGORITHMS_CONSTANTS.include?(error.name) && LIBRARIES.include?('algorithms')
        return EARLIER.first if EARLIER.any? && defined_in_file?(error.name)

        source = possible_source(error)
        source if source && !misspelt?(error.name.to_s)
      end

      private

      def numbers(version)
        version.split('.').first(2).map(&:to_i)
      end

      def versions(error)
        return NEWER.select { |_, names| names.any? { |name| about?(error, name) } }.keys if error.is_a?(NameError)
        return [] unless error.is_a?(SyntaxError)

        line = error.message[/\.rb:(\d+)/, 1].to_i
        JSON.parse(NEWER_SYNTAX).select { |span| line.between?(span['first'], span['last']) }.map { |span| span['version'] }
      end

      def about?(error, name)
        owner, mark, member = name.rpartition(/[#.]/)
        return false unless error.name.to_s == member
        return error.instance_of?(NameError) if mark.empty?

        mark == '.' ? receiver(error).to_s == owner : receiver(error).class.ancestors.map(&:name).include?(owner)
      end

      def receiver(error)
        error.receiver
      rescue ArgumentError
        nil
      end

      def defined_in_file?(constant)
        constant.match?(/\A[A-Z]/) && File.read(SOURCE).match?(/\b#{constant}\s*[=<]/)
      end

      # A library could have defined a constant, and a file of the project a function too.
      def possible_source(error)
        is_constant = error.name.match?(/\A[A-Z]/)
        return (FILES + LIBRARIES - ['algorithms']).first if is_constant

        is_function = error.instance_of?(NameError) || receiver(error).instance_of?(Object)
        FILES.first if is_function && error.name.size > 1
      end

      # Whether the file has another word that is one slip of the finger away. A plural is no slip.
      def misspelt?(name)
        require 'did_you_mean/levenshtein'
        words = File.read(SOURCE).gsub(/#.*|^\s*require.*/, '').scan(/\w{3,}/).uniq - [name, name.chomp('s')]
        words.reject { |word| word.casecmp?(name) }.any? do |word|
          word.chars.sort == name.chars.sort || DidYouMean::Levenshtein.distance(word, name) == 1
        end
      end
    end
  end

  # A library that is missing matters only if the solution goes on to use it.
  module TolerantRequire
    private

    def require(name)
      from ||= caller_locations(1, 1).first.path
      super
    rescue LoadError
      # RubyGems is slow to start, so it waits until it is needed.
      unless defined?(::Gem::Specification)
        super('rubygems')
        retry
      end
      raise unless from == SOURCE

      (name.start_with?('.', '/') ? Needs::FILES : Needs::LIBRARIES) << name
      false
    end

    def require_relative(name)
      from = caller_locations(1, 1).first.path
      return require(File.expand_path(name, File.dirname(from))) unless from == SOURCE

      Needs::FILES << name
      false
    end
  end

  # LeetCode loads the Algorithms gem for every solution.
  module ProvidedGem
    def const_missing(name)
      return super unless %i[Containers Algorithms].include?(name) && !Needs::LIBRARIES.include?('algorithms')

      begin
        require 'algorithms'
      rescue LoadError
        Needs::LIBRARIES << 'algorithms'
      end
      Object.const_defined?(name) ? Object.const_get(name) : super
    end
  end
end
