//! Python, JavaScript, TypeScript, Ruby and PHP: libraries, modules and versions.
