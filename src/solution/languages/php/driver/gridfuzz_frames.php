<?php

declare(strict_types=1);

namespace Gridfuzz;

require __DIR__ . '/gridfuzz_probes.php';

/** The frames of worker/frames.rs. */
abstract class Frames
{
    protected const FINE = 0, MALFORMED = 1, THROWN = 2, NOT_FOUND = 4, SYNTAX_ERROR = 5, PROBES = 6, ENDED = 7;
    private const MAX_TEXT_BYTES = 1 << 20;

    /** @var resource */
    private $requests;
    /** @var resource */
    private $replies;

    public function __construct()
    {
        $this->requests = fopen('php://fd/3', 'rb');
        $this->replies = fopen('php://fd/4', 'wb');
    }

    public function refuse(\Throwable $error): void
    {
        $this->reply(...$this->describe($error));
        exit(1);
    }

    /** What the interpreter looked for in vain, in the form that worker/failure.rs reads. */
    protected static function notFound(\Throwable $error): ?string
    {
        // An unknown name is reported in the namespace of the code that uses it.
        $unknown = '/^(?:Call to undefined function |Class "|Undefined constant ")(?:\w+\\\\)*(\w+)[("]/';
        if (!preg_match($unknown, $error->getMessage(), $found)) {
            return null;
        }
        // Only long built-in names count: `around` is no slip for `round`.
        $builtIn = preg_grep('/_/', get_defined_functions()['internal']);
        $alike = array_filter($builtIn, fn (string $name): bool => abs(\strlen($name) - \strlen($found[1])) <= 1);
        return "name\t$found[1]\t\t" . implode(' ', $alike);
    }

    /** @return array{int, string} */
    protected function describe(\Throwable $error): array
    {
        if ($error instanceof \CompileError) {
            return [self::SYNTAX_ERROR, "{$error->getFile()}:{$error->getLine()}: {$error->getMessage()}"];
        }
        $lines = [$error::class . ': ' . strtr($error->getMessage(), "\n", ' '), "at {$error->getFile()}:{$error->getLine()}"];
        foreach (\array_slice($error->getTrace(), 0, 50) as $frame) {
            $lines[] = 'at ' . ($frame['file'] ?? '') . ':' . ($frame['line'] ?? '');
        }
        $facts = self::notFound($error);
        return $facts ? [self::NOT_FOUND, implode("\n", [$facts, ...$lines])] : [self::THROWN, implode("\n", $lines)];
    }

    protected function readBytes(int $count): string
    {
        return (string) stream_get_contents($this->requests, $count);
    }

    /** @return list<int> */
    protected function readWords(int $count): array
    {
        return array_values(unpack('l*', $this->readBytes(4 * $count)));
    }

    protected function reply(int $status = self::FINE, string $text = '', int $done = 0, string $column = ''): void
    {
        if ($report = Probes::takeReport()) {
            $this->reply(self::PROBES, $report);
        }
        $text = substr($text, 0, self::MAX_TEXT_BYTES);
        fwrite($this->replies, pack('l4', $done, $status, \strlen($column) >> 2, \strlen($text)) . $column . $text);
    }
}
