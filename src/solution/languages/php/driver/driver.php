<?php

// Serves cases to a PHP solution. The protocol is described in worker/frames.rs.

declare(strict_types=1);

namespace Gridfuzz;

require __DIR__ . '/gridfuzz_columns.php';
require __DIR__ . '/gridfuzz_frames.php';

final class Driver extends Frames
{
    private bool $isLoaded = false;
    /** @var list<Column> */
    private array $parameters;
    private Column $answers;
    private bool $isInPlace;

    public function __construct(
        public string $source,
        string $types,
        private string $class,
        private string $entry,
        private string $doubtfulNames,
    ) {
        $names = preg_split('/[,:]/', $types);
        $answer = array_pop($names);
        $this->isInPlace = $answer === 'in-place';
        $this->parameters = array_map(fn (string $name): Column => new Column($name), $names);
        $this->answers = new Column($this->isInPlace ? $names[0] : $answer);
        parent::__construct();
        register_shutdown_function(function (): void {
            // Errors found while compiling, such as a function declared twice, cannot be caught.
            $error = error_get_last();
            if (!$this->isLoaded && $error && $error['type'] & (E_COMPILE_ERROR | E_ERROR)) {
                $this->reply(self::SYNTAX_ERROR, "{$error['file']}:{$error['line']}: {$error['message']}");
            }
        });
        $this->reply();
    }

    /** The file's own tests may fail, but its set-up must not be cut short by what this machine lacks. */
    public function tolerate(\Throwable $error): void
    {
        $isInTopLevelCode = \count($error->getTrace()) === 1;
        $name = explode("\t", self::notFound($error) ?? "\t")[1];
        if ($isInTopLevelCode && \in_array($name, json_decode($this->doubtfulNames), true)) {
            $this->refuse($error);
        }
    }

    public function serve(): void
    {
        $this->isLoaded = true;
        $create = $this->factory();
        $this->reply();
        while ($header = $this->readWords(2)) {
            $header[0] === 0 ? Probes::choose(...$this->readWords(2)) : $this->serveBatch($create);
        }
    }

    /** What makes the entry of a fresh object. The solution's namespace may be any. */
    private function factory(): \Closure
    {
        $find = fn (array $names, string $name): string => current(preg_grep('/(^|\\\\)' . preg_quote($name) . '$/i', array_reverse($names)));
        if ($this->class === '') {
            $function = $find(get_defined_functions()['user'], $this->entry);
            return fn (): string => $function;
        }
        $class = new \ReflectionClass($find(get_declared_classes(), $this->class));
        $method = $class->getMethod($this->entry);
        $isPlain = $class->isInstantiable() && !$class->getConstructor()?->getNumberOfRequiredParameters();
        return fn (): \Closure => $method->getClosure(
            $method->isStatic() ? null : ($isPlain ? $class->newInstance() : $class->newInstanceWithoutConstructor())
        );
    }

    private function serveBatch(\Closure $create): void
    {
        $section = fn (): string => $this->readBytes(4 * $this->readWords(1)[0]);
        $columns = array_map(fn (Column $parameter): array => $parameter->read($section), $this->parameters);
        $batch = \count($columns) > 1 ? array_map(null, ...$columns) : array_chunk($columns[0], 1);
        [$status, $text, $done] = [self::FINE, '', 0];
        try {
            foreach ($batch as $arguments) {
                // Each goes by reference, if the function says so.
                $returned = $create()(...$arguments);
                $answer = Column::listed($this->isInPlace ? $arguments[0] : $returned);
                if (!$this->answers->add($answer)) {
                    $flags = JSON_PARTIAL_OUTPUT_ON_ERROR | JSON_PRESERVE_ZERO_FRACTION;
                    [$status, $text] = [self::MALFORMED, (string) json_encode($answer, $flags)];
                    break;
                }
                $done++;
            }
        } catch (\Throwable $error) {
            [$status, $text] = $this->describe($error);
        }
        $this->reply($status, $text, $done, $this->answers->take());
    }
}

$gridfuzzDriver = new Driver(...\array_slice($argv, 1));
// Loaded from here, so that the solution's variables are global.
try {
    require $gridfuzzDriver->source;
} catch (\Throwable $error) {
    $gridfuzzDriver->refuse($error);
}
$gridfuzzDriver->serve();
