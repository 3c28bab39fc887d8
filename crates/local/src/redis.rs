//! A Redis or Valkey that saves nothing, since nothing lives only there.

use std::{fs::File, io::Write, path::PathBuf, process::Command};

use crate::{DataFolder, Server, account::Account, programs, server::Store};

pub fn start(folder: &DataFolder) -> anyhow::Result<Server> {
    let redis = Redis {
        program: programs::redis()?,
        account: Account::choose(folder.path())?,
        password: folder.secret("redis-password")?,
    };
    Server::open(redis, folder.path())
}

struct Redis {
    program: PathBuf,
    account: Account,
    password: String,
}

impl Store for Redis {
    fn name(&self) -> &'static str {
        "Redis"
    }

    fn url(&self, port: u16) -> String {
        format!("redis://:{}@127.0.0.1:{port}", self.password)
    }

    fn prepare(&self, _log: &File, _last: Option<i32>) -> anyhow::Result<()> {
        Ok(())
    }

    /// The settings go in on standard input, because any user can read a command line.
    fn command(&self, port: u16) -> anyhow::Result<Command> {
        let (settings, mut writer) = std::io::pipe()?;
        writeln!(writer, "bind 127.0.0.1\nport {port}\nrequirepass {}", self.password)?;
        writeln!(writer, "save \"\"\nappendonly no\nmaxmemory 512mb\nmaxmemory-policy allkeys-lru")?;
        let mut redis = self.account.command(&self.program);
        redis.arg("-").stdin(settings);
        Ok(redis)
    }
}
