<?php

// Runs a whole PHP program on each case, in a fork of the interpreter if that can fork.

declare(strict_types=1);

namespace Gridfuzz;

require __DIR__ . '/gridfuzz_frames.php';

final class Program extends Frames
{
    private const CHILDREN = 1;

    /** Returns in the process that is to run the program. */
    public function awaitCase(string $source): void
    {
        $this->reply();
        try {
            if (\function_exists('token_get_all')) {
                token_get_all(file_get_contents($source), TOKEN_PARSE);
            }
        } catch (\CompileError $error) {
            $this->reply(self::SYNTAX_ERROR, "$source:{$error->getLine()}: {$error->getMessage()}");
            exit;
        }
        $this->reply();
        while ($choice = $this->readWords(4)) {
            Probes::choose($choice[2], $choice[3]);
            if (!\function_exists('pcntl_fork') || !$child = pcntl_fork()) {
                set_exception_handler([$this, 'refuse']);
                register_shutdown_function(fn () => $this->reportEnd());
                return;
            }
            pcntl_waitpid($child, $status);
            $used = getrusage(self::CHILDREN);
            $micros = $used['ru_utime.tv_usec'] + $used['ru_stime.tv_usec'];
            $this->reply(self::ENDED, "$status " . ($used['ru_utime.tv_sec'] + $used['ru_stime.tv_sec'] + $micros / 1e6));
        }
        exit;
    }

    /** Errors found while compiling, such as a function declared twice, cannot be caught. */
    private function reportEnd(): void
    {
        $error = error_get_last();
        if ($error && $error['type'] & E_COMPILE_ERROR) {
            $this->reply(self::SYNTAX_ERROR, "{$error['file']}:{$error['line']}: {$error['message']}");
        }
        $this->reply();
    }
}

[$argv, $argc] = [[$argv[1]], 1];
(new Program())->awaitCase($argv[0]);
// Loaded from here, so that its variables are global.
require $argv[0];
