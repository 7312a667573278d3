//! What stands for `confine` on systems other than Linux, where there is no confinement.

use std::io;
use std::path::Path;

use rustix::process::Pid;

use super::{Isolation, Launch};

pub enum Confinement {}

pub enum SignalReferee {}

pub fn detect() -> Result<i32, String> {
    Err("isolation needs Linux".to_owned())
}

impl Confinement {
    pub fn new(_: Isolation, _: &Launch, _: &Path) -> io::Result<(Option<Self>, Option<SignalReferee>)> {
        Ok((None, None))
    }

    pub fn enter(&mut self) -> io::Result<()> {
        match *self {}
    }
}

impl SignalReferee {
    pub fn start(self, _: Pid) -> io::Result<()> {
        match self {}
    }
}
