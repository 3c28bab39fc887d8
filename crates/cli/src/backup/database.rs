//! One database, as `pg_dump`, `pg_restore` and `psql` meet it. Its user needs only the right to create schemas.

use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader, BufWriter, Write},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, ensure};
use mansfield_runtime::Role;
use sqlx::{ConnectOptions, Connection, postgres::PgConnectOptions};

use super::client::Client;

const PATIENCE: Duration = Duration::from_secs(15);
/// `pg_restore` 17 begins with this, which older servers refuse.
const TOO_NEW: &[u8] = b"SET transaction_timeout = 0;";

pub struct Database {
    /// Those whose data belongs here.
    pub roles: Vec<Role>,
    pub version: u32,
    name: String,
    schemas: Vec<String>,
    is_in_use: bool,
    client: Client,
}

impl Database {
    pub async fn open(url: &str, roles: Vec<Role>) -> anyhow::Result<Self> {
        let options: PgConnectOptions =
            url.parse().context("MANSFIELD_DATABASE_URL is not a Postgres URL")?;
        let asking = async {
            let mut connection = options.connect().await?;
            let about = sqlx::query_as(
                "SELECT current_database()::text, current_setting('server_version_num')::int / 10000,
                    ARRAY(SELECT nspname::text FROM pg_namespace),
                    EXISTS (SELECT FROM pg_stat_activity
                        WHERE datname = current_database() AND application_name LIKE 'mansfield-%')",
            );
            let about: (String, i32, Vec<String>, bool) = about.fetch_one(&mut connection).await?;
            connection.close().await.map(|()| about)
        };
        let answer = tokio::time::timeout(PATIENCE, asking).await.context("Postgres does not answer")?;
        let (name, version, schemas, is_in_use) = answer.context("could not connect to Postgres")?;
        let version = version.unsigned_abs();
        let client = Client::new(url, &options, &name, version)?;
        let name = format!("the database {name} at {}:{}", options.get_host(), options.get_port());
        Ok(Self { roles, version, name, schemas, is_in_use, client })
    }

    pub fn has(&self, role: Role) -> bool {
        self.schemas.iter().any(|schema| schema == role.name())
    }

    pub fn ensure_unused(&self) -> anyhow::Result<()> {
        ensure!(!self.is_in_use, "Mansfield is connected to {self}: stop every role first");
        Ok(())
    }

    /// The schemas are taken at one instant, which is why it is safe during play.
    pub fn dump(&self, roles: &[Role], archive: &Path) -> anyhow::Result<()> {
        let file = File::options().write(true).create_new(true).mode(0o600).open(archive)?;
        let mut dump = self.client.command("pg_dump");
        dump.args(["--format=custom", "--no-password"]);
        dump.args(roles.iter().map(|role| format!("--schema={}", role.name())));
        // Newer ones append to their standard output, and so leave a second table of contents at its end.
        dump.arg("--file").arg(archive);
        ensure!(dump.status()?.success(), "pg_dump failed, so there is no backup");
        Ok(file.sync_all()?)
    }

    /// Reads the whole of each archive that it needs.
    pub fn ensure_can_load(&self, backup: &Path) -> anyhow::Result<()> {
        for &role in &self.roles {
            let contents = self.pg_restore(backup, role)?.arg("--list").stderr(Stdio::inherit()).output()?;
            ensure!(
                contents.status.success(),
                "{} is no backup that this pg_restore can read",
                backup.display()
            );
            ensure!(
                String::from_utf8_lossy(&contents.stdout).contains(&format!(" TABLE DATA {} ", role.name())),
                "{} has nothing of the {}'s",
                backup.display(),
                role.name()
            );
            let reading = self.pg_restore(backup, role)?.arg("--file=-").stdout(Stdio::null()).status()?;
            ensure!(reading.success(), "{} is damaged, so nothing has changed", backup.display());
        }
        Ok(())
    }

    /// Puts the backup's schemas in the place of its own, in one transaction.
    pub fn load(&self, backup: &Path) -> anyhow::Result<()> {
        let mut psql = self.client.command("psql");
        psql.args(["--no-psqlrc", "--no-password", "--quiet", "--set=ON_ERROR_STOP=1"]);
        // The detail of an error can quote a row, and a row can hold a secret.
        let mut psql =
            psql.arg("--set=VERBOSITY=terse").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let written = self.write_script(backup, BufWriter::new(psql.stdin.take().context("no pipe")?));
        ensure!(psql.wait()?.success(), "{self} refused the backup, and is as it was");
        written
    }

    /// Only a backup that has been read to its end is followed by a commit.
    fn write_script(&self, backup: &Path, mut script: impl Write) -> anyhow::Result<()> {
        writeln!(script, "BEGIN; SET client_min_messages = error;")?;
        for &role in &self.roles {
            writeln!(script, "DROP SCHEMA IF EXISTS {0} CASCADE; CREATE SCHEMA {0};", role.name())?;
            let mut restore = self.pg_restore(backup, role)?;
            restore.args(["--no-owner", "--no-privileges", "--no-tablespaces", "--file=-"]);
            let mut restore = restore.stdout(Stdio::piped()).spawn()?;
            for line in BufReader::new(restore.stdout.take().context("no pipe")?).split(b'\n') {
                let line = line?;
                if line != TOO_NEW {
                    script.write_all(&line)?;
                    script.write_all(b"\n")?;
                }
            }
            ensure!(restore.wait()?.success(), "could not read {}", backup.display());
            writeln!(script, "SET client_min_messages = error;")?;
        }
        writeln!(script, "ANALYZE; COMMIT;")?;
        Ok(script.flush()?)
    }

    fn pg_restore(&self, backup: &Path, role: Role) -> anyhow::Result<Command> {
        let archive = if backup.is_dir() { archive_in(backup, role) } else { backup.to_owned() };
        let archive =
            File::open(&archive).with_context(|| format!("could not read {}", archive.display()))?;
        let mut command = self.client.command("pg_restore");
        command.arg(format!("--schema={}", role.name())).stdin(archive);
        Ok(command)
    }
}

impl fmt::Display for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

/// A backup of several databases is a folder, with an archive for each role.
pub fn archive_in(folder: &Path, role: Role) -> PathBuf {
    folder.join(role.name()).with_extension("dump")
}
