//! Lists that are read a page at a time.

pub const LARGEST_PAGE: u32 = 200;
const USUAL_PAGE: u32 = 50;

/// How many items a `?limit=` gets.
pub fn page_size(limit: Option<u32>) -> u32 {
    limit.filter(|limit| *limit > 0).unwrap_or(USUAL_PAGE).min(LARGEST_PAGE)
}

/// Cuts rows that were fetched with one to spare down to a page, and gives its `next`.
pub fn cut_page<Row, Id>(rows: &mut Vec<Row>, size: u32, id: impl Fn(&Row) -> Id) -> Option<Id> {
    let has_more = rows.len() > size as usize;
    rows.truncate(size as usize);
    rows.last().filter(|_| has_more).map(id)
}
