//! Who the stores run as. Postgres refuses to be root, so root lends them another account.

use std::{
    env,
    fs::{self, File},
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use nix::unistd::{Uid, User};

#[derive(Clone, Copy)]
pub enum Account {
    Own,
    Lent { user: u32, group: u32 },
}

impl Account {
    /// Files that an ordinary account has already stay with it.
    pub fn choose(files: &Path) -> anyhow::Result<Self> {
        if !Uid::effective().is_root() {
            return Ok(Self::Own);
        }
        ensure!(cfg!(target_os = "linux"), "Postgres will not run as root: start again as an ordinary user");
        let owner = fs::metadata(files).ok().and_then(|files| User::from_uid(files.uid().into()).ok()?);
        let named = ["postgres", "nobody"].into_iter().filter_map(|name| User::from_name(name).ok()?);
        let account = owner.into_iter().chain(named).find(|account| !account.uid.is_root());
        let account =
            account.context("Postgres will not run as root, and there is no user `postgres` or `nobody`")?;
        Ok(Self::Lent { user: account.uid.as_raw(), group: account.gid.as_raw() })
    }

    /// Makes the account the owner of everything under `path`, unless it has `path` itself.
    pub fn give(self, path: &Path) -> std::io::Result<()> {
        let Self::Lent { user, group } = self else { return Ok(()) };
        let about = fs::symlink_metadata(path)?;
        if about.uid() == user {
            return Ok(());
        }
        if about.is_dir() {
            fs::read_dir(path)?.try_for_each(|entry| self.give(&entry?.path()))?;
        }
        std::os::unix::fs::lchown(path, Some(user), Some(group))
    }

    /// It has its own process group, so that Ctrl-C leaves it running until the roles have drained.
    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        let kept =
            ["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command
            .env_clear()
            .envs(kept)
            .env("LC_ALL", "C")
            .current_dir("/")
            .process_group(0)
            .stdin(Stdio::null());
        if let Self::Lent { user, group } = self {
            command.uid(user).gid(group);
        }
        command
    }

    /// A command that can reach `folder`, and the path by which it can.
    ///
    /// A lent account may not pass through the folders above, such as /root. Rather than loosen those,
    /// root opens `folder` and hands down the descriptor, which Linux lets a process use as a path.
    pub fn command_with(self, program: &Path, folder: &Path) -> std::io::Result<(Command, PathBuf)> {
        if let Self::Own = self {
            return Ok((self.command(program), folder.to_owned()));
        }
        let mut command = self.command(Path::new("/bin/sh"));
        command.args(["-c", r#"exec "$@" 9<&0 </dev/null"#, "sh"]).arg(program).stdin(File::open(folder)?);
        Ok((command, PathBuf::from("/proc/self/fd/9")))
    }
}
