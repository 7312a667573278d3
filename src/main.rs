fn main() -> std::process::ExitCode {
    gridfuzz::internals::main()
}
