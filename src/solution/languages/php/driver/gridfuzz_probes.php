<?php

declare(strict_types=1);

namespace Gridfuzz;

/** What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs. */
final class Probes
{
    private const FAR = 1 << 30, MOST_EVENTS = 1500;

    /** @var array<int, int> */
    private static array $table = [];
    /** @var list<string> */
    private static array $events = [];
    private static int $stepsLeft = 0, $variant = 0;

    public static function step(int $slot): bool
    {
        self::$table[$slot] = (self::$table[$slot] ?? 0) + 1;
        return --self::$stepsLeft >= 0 || throw new \Error('too many steps');
    }

    public static function compare(int $slot, mixed $left, mixed $right): bool
    {
        if (\is_int($left) && \is_int($right)) {
            $at = $slot + 1 + ($left <=> $right);
            self::$table[$at] = (int) max(self::$table[$at] ?? 1, self::FAR - abs($left - $right));
        }
        return true;
    }

    public static function cell(int $site, mixed ...$rowColAndValue): bool
    {
        $number = fn (mixed $value): int => match (true) {
            \is_string($value) && \strlen($value) === 1 => \ord($value),
            \is_bool($value) || (\is_int($value) && abs($value) < self::FAR) => (int) $value,
            default => -1,
        };
        if (\count(self::$events) < self::MOST_EVENTS) {
            self::$events[] = "$site " . implode(' ', array_map($number, $rowColAndValue));
        }
        return true;
    }

    public static function choose(int $number, int $stepLimit): void
    {
        [self::$variant, self::$stepsLeft] = [$number, $stepLimit];
    }

    public static function within(int $first, int $last): bool
    {
        return $first <= self::$variant && self::$variant <= $last;
    }

    public static function takeReport(): string
    {
        $slots = implode(' ', array_map(fn (int $slot, int $value): string => "$slot $value", array_keys(self::$table), self::$table));
        $report = self::$table ? "$slots;" . implode(' ', self::$events) : '';
        [self::$table, self::$events, self::$stepsLeft] = [[], [], (int) getenv('GRIDFUZZ_STEPS')];
        return $report;
    }
}
