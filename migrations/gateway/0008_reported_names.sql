-- A report may be of what a club or a tournament is called. Its player is then whoever chose the name.
ALTER TABLE reports ADD club uuid, ADD tournament uuid, ADD named text;
