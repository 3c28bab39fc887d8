-- Makes today a day of the tests' own, with a known secret. It comes before any on the calendar and ends a whole day
-- from now, so that no test meets midnight.
INSERT INTO engine.days VALUES ('1814-05-09', date_trunc('second', now()) + interval '1 day', sha256('Mansfield Park'));
