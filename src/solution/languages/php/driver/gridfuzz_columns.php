<?php

declare(strict_types=1);

namespace Gridfuzz;

/** Turns columns into values, and values into a column. contract/column.rs has the layout. */
final class Column
{
    private string $scalar;
    private int $depth;
    private string $format;
    /** @var list<list<int>> */
    private array $sections;
    private \Closure $addScalars;

    /** The type is such as `char[][]`. */
    public function __construct(string $type)
    {
        [$this->scalar, $this->depth] = [rtrim($type, '[]'), substr_count($type, '[')];
        $this->format = $this->scalar === 'long' ? 'q*' : 'l*';
        $this->sections = array_fill(0, $this->depth + ($this->scalar === 'string' ? 2 : 1), []);
        $this->addScalars = \Closure::fromCallable([$this, match ($this->scalar) {
            'int', 'long' => 'addIntegers',
            'bool' => 'addBools',
            'char' => 'addLetters',
            'string' => 'addStrings',
        }]);
    }

    /** The values in as many sections as this type has, each of which comes from `$next`. */
    public function read(\Closure $next): array
    {
        $levels = array_map(fn (): string => $next(), $this->sections);
        $numbers = array_values(unpack($this->format, array_pop($levels)));
        $values = match ($this->scalar) {
            'int', 'long' => $numbers,
            'bool' => array_map('boolval', $numbers),
            'char' => array_map('chr', $numbers),
            'string' => array_map('implode', self::cut(array_map('chr', $numbers), array_pop($levels))),
        };
        foreach (array_reverse($levels) as $lengths) {
            $values = self::cut($values, $lengths);
        }
        return $values;
    }

    /** Adds a value, and says whether it is of this type. Keys may be in any order. */
    public function add(mixed $value): bool
    {
        if ($this->depth === 0) {
            return ($this->addScalars)([[$value]]);
        }
        if (!\is_array($value)) {
            return false;
        }
        $this->sections[0][] = $height = \count($value);
        if ($this->depth === 1) {
            return ($this->addScalars)([$value]);
        }
        $rows = [];
        $widths = &$this->sections[1];
        for ($index = 0; $index < $height; $index++) {
            if (!\is_array($rows[] = $row = $value[$index] ?? null)) {
                return false;
            }
            $widths[] = \count($row);
        }
        return ($this->addScalars)($rows);
    }

    /** Empties the column, and gives it as it is sent. */
    public function take(): string
    {
        $bytes = '';
        foreach ($this->sections as $level => $numbers) {
            $section = pack($level === array_key_last($this->sections) ? $this->format : 'l*', ...$numbers);
            $bytes .= pack('l', \strlen($section) >> 2) . $section;
            $this->sections[$level] = [];
        }
        return $bytes;
    }

    /** The outermost list may be a queue or a generator, or have the gaps that `array_unique` leaves. */
    public static function listed(mixed $value): mixed
    {
        if (!\is_array($value)) {
            return $value instanceof \Traversable ? iterator_to_array($value, false) : $value;
        }
        for ($index = \count($value) - 1; $index >= 0; $index--) {
            if (!isset($value[$index])) {
                return array_values($value);
            }
        }
        return $value;
    }

    private static function cut(array $items, string $section): array
    {
        $first = substr($section, 0, 4);
        if ($items && $section === str_repeat($first, \strlen($section) >> 2)) {
            return array_chunk($items, unpack('l', $first)[1]);
        }
        [$lists, $at] = [[], 0];
        foreach (unpack('l*', $section) as $length) {
            $lists[] = \array_slice($items, $at, $length);
            $at += $length;
        }
        return $lists;
    }

    private function addIntegers(array $rows): bool
    {
        $numbers = &$this->sections[$this->depth];
        $max = $this->scalar === 'long' ? \PHP_INT_MAX : 0x7fffffff;
        $min = -$max - 1;
        foreach ($rows as $row) {
            for ($index = 0, $count = \count($row); $index < $count; $index++) {
                $item = $row[$index] ?? null;
                if (!\is_int($item) && ($item = self::whole($item)) === null || $item < $min || $item > $max) {
                    return false;
                }
                $numbers[] = $item;
            }
        }
        return true;
    }

    /** `floor`, `ceil` and `round` give floats, which PHP prints as integers. */
    private static function whole(mixed $value): ?int
    {
        return \is_float($value) && abs($value) <= 2 ** 53 && floor($value) === $value ? (int) $value : null;
    }

    private function addLetters(array $rows): bool
    {
        $codes = &$this->sections[$this->depth];
        foreach ($rows as $row) {
            for ($index = 0, $count = \count($row); $index < $count; $index++) {
                $item = $row[$index] ?? null;
                if (!\is_string($item) || \strlen($item) !== 1) {
                    return false;
                }
                $codes[] = \ord($item);
            }
        }
        return true;
    }

    private function addBools(array $rows): bool
    {
        foreach (self::items($rows) as $item) {
            if (!\in_array($item, [false, true, 0, 1], true)) {
                return false;
            }
            $this->sections[$this->depth][] = (int) $item;
        }
        return true;
    }

    private function addStrings(array $rows): bool
    {
        foreach (self::items($rows) as $item) {
            if (!\is_string($item)) {
                return false;
            }
            $this->sections[$this->depth][] = \strlen($item);
            array_push($this->sections[$this->depth + 1], ...unpack('C*', $item));
        }
        return true;
    }

    /** Too slow for the cells of a grid, which have their own loops. */
    private static function items(array $rows): \Generator
    {
        foreach ($rows as $row) {
            for ($index = 0; $index < \count($row); $index++) {
                yield $row[$index] ?? null;
            }
        }
    }
}
