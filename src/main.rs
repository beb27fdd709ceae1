fn main() -> std::process::ExitCode {
    decant::main()
}
