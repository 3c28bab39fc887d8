mod erasure;
mod results;
mod rules_page;
