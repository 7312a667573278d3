<?php

declare(strict_types=1);

namespace Gridfuzz;

/** Tells an error that is about something this machine lacks. Each answer names it, and after a tab how to get it. */
final class Needs
{
    /** The functions and classes that each version added, from its migration guide. */
    private const NEWER = [
        '8.1' => 'array_is_list|Fiber',
        '8.2' => 'Randomizer|memory_reset_peak_usage',
        '8.3' => 'json_validate|str_increment|str_decrement|mb_str_pad',
        '8.4' => 'array_(find|find_key|any|all)|fpow|mb_[lr]?trim|bc(floor|ceil|round|divmod)',
        '8.5' => 'array_(first|last)',
    ];

    private const EXTENSIONS = [
        'bcmath' => 'bc(add|sub|mul|div|mod|pow|powmod|sqrt|comp|scale)',
        'mbstring' => 'mb_\w+',
        'ctype' => 'ctype_\w+',
        'gmp' => 'gmp_\w+',
        'ds' => 'Ds\\\\\w+',
    ];

    private const MAX_TYPOS = 2;

    /** What the solution includes, which is not loaded. */
    public static string $includedFiles = '';

    /** An unknown name may be from an included file, unless it is a known one misspelt. */
    public static function ofIncludes(\Throwable $error): ?string
    {
        $unknown = '/^(?:Call to undefined function |Class "|Undefined constant ")(?:\w+\\\\)*(\w+)[("]/';
        if (self::$includedFiles === '' || !preg_match($unknown, $error->getMessage(), $found)) {
            return null;
        }
        $name = strtolower($found[1]);
        // Short names are all close to each other.
        $typos = min(self::MAX_TYPOS, intdiv(\strlen($name), 4));
        $functions = get_defined_functions();
        // Only long built-in names count: `around` is no misspelling of `round`.
        $builtIn = array_filter($functions['internal'], fn (string $known): bool => str_contains($known, '_'));
        foreach ([...$functions['user'], ...$builtIn, ...get_declared_classes()] as $known) {
            if (levenshtein($name, strtolower($known)) <= $typos) {
                return null;
            }
        }
        return "$found[1] from " . self::$includedFiles;
    }

    public static function ofError(\Throwable $error): ?string
    {
        if (!preg_match('/^(?:Call to undefined function (\S+)\(\)|Class "(\S+)" not found)$/', $error->getMessage(), $found)) {
            return null;
        }
        // An unknown name is reported in the namespace of the code that uses it.
        $isAbout = fn (string $names): bool => (bool) preg_match("/(^|\\\\)($names)$/i", end($found));
        foreach (array_filter(self::NEWER, $isAbout) as $version => $_) {
            if (self::isNewer($version)) {
                return self::version($version);
            }
        }
        foreach (array_filter(self::EXTENSIONS, $isAbout) as $extension => $_) {
            if (!\extension_loaded($extension)) {
                return "PHP's $extension extension\tapt install php-$extension";
            }
        }
        return null;
    }

    /** @param list<object{first: int, last: int, version: string}> $newerSyntax */
    public static function ofSyntax(array $newerSyntax, int $line): ?string
    {
        foreach ($newerSyntax as $span) {
            if ($span->first <= $line && $line <= $span->last && self::isNewer($span->version)) {
                return self::version($span->version);
            }
        }
        return null;
    }

    private static function isNewer(string $version): bool
    {
        return version_compare(PHP_VERSION, $version, '<');
    }

    private static function version(string $version): string
    {
        return "PHP $version or later\tinstall it, and set GRIDFUZZ_PHP";
    }
}
