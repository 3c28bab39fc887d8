//! The page of settings keeps up with the binary.

use crate::harness::mansfield;

#[test]
fn every_setting_is_on_the_page() {
    let help = String::from_utf8(mansfield().args(["up", "--help"]).output().unwrap().stdout).unwrap();
    let page = include_str!("../../docs/settings.md");
    let settings: Vec<_> =
        help.split("[env: MANSFIELD_").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap()).collect();
    assert!(settings.contains(&"DATABASE_URL"));
    let missing: Vec<_> = settings.iter().filter(|name| !page.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "add {missing:?} to docs/settings.md");
}
