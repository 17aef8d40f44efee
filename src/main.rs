fn main() -> std::process::ExitCode {
    turnclock::main()
}
