//! `mansfield migrate`.

use crate::process::say;

#[derive(clap::Args)]
pub struct Arguments {
    /// Postgres, as postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(long, env = "MANSFIELD_DATABASE_URL", hide_env_values = true)]
    database_url: String,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    mansfield_runtime::database::migrate(&arguments.database_url).await?;
    say("Every schema is up to date.");
    Ok(())
}
