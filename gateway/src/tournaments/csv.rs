//! Standings for a spreadsheet.

use std::collections::HashMap;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use mansfield_api::tournaments::{RoundOutcome, TieBreak, Tournament};

use crate::error::{Error, Result};

/// Without it, Excel takes the file for the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn standings_as_csv(tournament: &Tournament) -> Result<Vec<u8>> {
    let Tournament { summary, standings, tie_breaks, others, .. } = tournament;
    let names: HashMap<_, _> =
        standings.iter().map(|row| &row.player).chain(others).map(|it| (it.id, &it.name)).collect();
    let mut header = vec!["Place", "Name"];
    header.extend(summary.pairs.then_some("Partner"));
    header.push("Points");
    header.extend(tie_breaks.iter().map(|kind| match kind {
        TieBreak::Wins => "Wins",
        TieBreak::NetSpread => "Net spread",
        TieBreak::WinningSpreads => "Winning spreads",
        TieBreak::OpponentsPoints => "Opponents' points",
    }));
    header.push("Prize");
    let rounds = (1..=summary.round).map(|round| format!("Round {round}"));

    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Necessary)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(header.into_iter().map(str::to_owned).chain(rounds)).map_err(Error::internal)?;
    for row in standings {
        let partner = row.partner.and_then(|partner| names.get(&partner)).map(|name| as_text(name));
        let mut cells = vec![row.place.to_string(), as_text(&row.player.name)];
        cells.extend(summary.pairs.then(|| partner.unwrap_or_default()));
        cells
            .extend([&row.points].into_iter().chain(&row.tie_breaks).chain([&row.prize]).map(i64::to_string));
        let played =
            row.results.iter().map(|it| (it.outcome != RoundOutcome::Playing).then(|| it.points.to_string()));
        cells.extend(played.map(Option::unwrap_or_default));
        writer.write_record(cells).map_err(Error::internal)?;
    }
    writer.into_inner().map_err(Error::internal)
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth value. Where the
/// semicolon parts cells, what follows one begins a cell too.
fn as_text(name: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let guard = |part: &str| {
        let bare = part.trim_start_matches([' ', '"']).to_lowercase();
        let is_date = MONTHS.iter().any(|month| bare.starts_with(month)) && bare.contains(char::is_numeric);
        let is_value = bare.starts_with(|sign: char| {
            sign.is_numeric() || sign.is_ascii_punctuation() || "£€¥".contains(sign)
        });
        let is_misread =
            is_value || is_date || bare.starts_with(FORMULA_SIGNS) || ["true", "false"].contains(&&*bare);
        if is_misread { format!("'{part}") } else { part.to_owned() }
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_that_a_spreadsheet_would_misread_is_marked_as_text() {
        for name in
            ["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "March 3", "TRUE", "(5)", "£5", "#N/A"]
        {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("Fanny; =1+1"), "Fanny;' =1+1");
    }

    #[test]
    fn any_other_name_is_left_as_it_is() {
        for name in ["Fanny", "Miss Bates 42", "Marianne", "Émile", "林黛玉", "O'Brien, Jr"] {
            assert_eq!(as_text(name), name);
        }
    }
}
