//! Toolchains as people install them, and the JVM and .NET languages.
