--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_a_packed_row(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_a_packed_row() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    IF EXISTS (SELECT 1 FROM match_rows WHERE match_id = NEW.match_id AND number > NEW.number AND earlier IS NOT NULL) THEN
        RAISE foreign_key_violation;
    END IF;
    RETURN NULL;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password text NOT NULL,
    address text,
    unconfirmed text,
    notices boolean NOT NULL,
    likeness text,
    lower_likeness text,
    revocations bigint DEFAULT 0 NOT NULL,
    refusal text,
    schedule text,
    banned boolean DEFAULT false NOT NULL,
    operator boolean DEFAULT false NOT NULL
);


--
-- Name: alarms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alarms (
    match_id uuid NOT NULL,
    due bigint NOT NULL
);


--
-- Name: archive; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.archive (
    match_id uuid NOT NULL,
    ruleset text NOT NULL,
    words text NOT NULL,
    ended_at bigint NOT NULL,
    counts boolean NOT NULL,
    entry text NOT NULL
);


--
-- Name: archived_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.archived_players (
    match_id uuid NOT NULL,
    seat text NOT NULL,
    account_id uuid,
    entered_as text,
    entered_key text NOT NULL,
    rating double precision
);


--
-- Name: armies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.armies (
    account_id uuid NOT NULL,
    name_key text NOT NULL,
    saved text NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    account_id uuid NOT NULL,
    blocked_id uuid NOT NULL
);


--
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenges (
    match_id uuid NOT NULL,
    account_id uuid NOT NULL,
    opponent_id uuid,
    ruleset text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.codes (
    hash text NOT NULL,
    owner uuid NOT NULL,
    purpose text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: complaints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.complaints (
    id uuid NOT NULL,
    author_id uuid,
    created_at bigint NOT NULL,
    complaint text NOT NULL
);


--
-- Name: drafts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.drafts (
    account_id uuid NOT NULL,
    id uuid NOT NULL,
    version bigint NOT NULL,
    window_id uuid NOT NULL,
    saved_at bigint NOT NULL,
    bytes bigint NOT NULL,
    heading text NOT NULL,
    source text NOT NULL
);


--
-- Name: key_secret; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.key_secret (
    secret text NOT NULL
);


--
-- Name: library; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library (
    id text NOT NULL,
    account_id uuid NOT NULL,
    file_id text NOT NULL,
    visibility text NOT NULL,
    featured bigint,
    taken_down boolean DEFAULT false NOT NULL,
    ruleset text NOT NULL,
    size text NOT NULL,
    length text NOT NULL,
    nations text NOT NULL,
    words text NOT NULL,
    revised_at bigint NOT NULL,
    entry text NOT NULL
);


--
-- Name: listings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.listings (
    match_id uuid NOT NULL,
    side text NOT NULL,
    account_id uuid NOT NULL,
    named boolean NOT NULL,
    body text NOT NULL,
    updated_at bigint NOT NULL,
    rating_before double precision,
    rating_after double precision
);


--
-- Name: match_rows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_rows (
    match_id uuid NOT NULL,
    number bigint NOT NULL,
    body text NOT NULL,
    secret_of text NOT NULL,
    earlier bytea
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id uuid NOT NULL,
    ruleset text NOT NULL,
    scenario_id text NOT NULL,
    optional_rules text NOT NULL,
    seed text NOT NULL,
    created_at bigint NOT NULL,
    scenario_hash text,
    origin text
);


--
-- Name: openings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.openings (
    match_id uuid NOT NULL,
    opener text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id uuid NOT NULL,
    owner uuid NOT NULL,
    side text NOT NULL,
    webhook boolean NOT NULL,
    body text NOT NULL,
    due bigint NOT NULL,
    attempts bigint NOT NULL
);


--
-- Name: push_secret; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_secret (
    secret text NOT NULL
);


--
-- Name: pushes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pushes (
    match_id uuid NOT NULL,
    side text NOT NULL,
    device bigint NOT NULL,
    push text NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    account_id uuid NOT NULL,
    ruleset text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    match_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    body text NOT NULL
);


--
-- Name: request_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.request_keys (
    match_id uuid NOT NULL,
    seat text NOT NULL,
    key uuid NOT NULL,
    digest bigint NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    match_id uuid NOT NULL,
    scenario_hash text NOT NULL,
    winner text NOT NULL,
    turns bigint NOT NULL
);


--
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    library_id text NOT NULL,
    number bigint NOT NULL,
    bytes bigint NOT NULL,
    ruleset text NOT NULL,
    format bigint NOT NULL,
    public text NOT NULL,
    attacker text NOT NULL,
    defender text NOT NULL,
    source text NOT NULL
);


--
-- Name: saved_states; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_states (
    match_id uuid NOT NULL,
    number bigint NOT NULL,
    build text NOT NULL,
    state text NOT NULL
);


--
-- Name: scenarios; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scenarios (
    hash text NOT NULL,
    format bigint NOT NULL,
    public text NOT NULL,
    attacker text NOT NULL,
    defender text NOT NULL,
    source text NOT NULL
);


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    match_id uuid NOT NULL,
    side text NOT NULL,
    address text,
    confirmed boolean NOT NULL,
    stopped boolean NOT NULL,
    webhook text,
    refusal text,
    schedule text
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash text NOT NULL,
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    push text
);


--
-- Name: tournament_rows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_rows (
    tournament_id uuid NOT NULL,
    number bigint NOT NULL,
    body text NOT NULL
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    head bigint NOT NULL,
    briefed bigint NOT NULL,
    due bigint,
    listing text NOT NULL,
    updated_at bigint NOT NULL
);


--
-- Name: trials; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trials (
    scenario_hash text NOT NULL,
    library_id text,
    games bigint NOT NULL,
    trial text NOT NULL
);


--
-- Name: unconverted; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unconverted (
    match_id uuid NOT NULL,
    source text NOT NULL
);


--
-- Name: uptime; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uptime (
    last_beat bigint NOT NULL,
    play bigint NOT NULL
);


--
-- Name: vacancies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vacancies (
    match_id uuid NOT NULL,
    due bigint NOT NULL
);


--
-- Name: write_up_notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.write_up_notes (
    write_up_id uuid NOT NULL,
    step bigint NOT NULL,
    note text NOT NULL
);


--
-- Name: write_ups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.write_ups (
    id uuid NOT NULL,
    match_id uuid NOT NULL,
    seat text NOT NULL,
    title text NOT NULL,
    byline text NOT NULL,
    published boolean NOT NULL,
    taken_down boolean DEFAULT false NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._sqlx_migrations VALUES (1, '0001_matches', '2027-01-02 11:23:16.577871+00', true, '\x30849e004ee0eaeddd6572367207ba2526c61bc4c68ce9321c436e0dbd5f318c32928fcd82e59ebb7d2c030ab5b21f1a', 5097007);
INSERT INTO public._sqlx_migrations VALUES (2, '0002_play_by_mail', '2027-01-02 11:23:16.583448+00', true, '\xfcd3564167f9597ee5d6df9537fdec87bf585e889839dc674e59a395eea94480983bd64340327fb42d2e90292c3267e1', 19149711);
INSERT INTO public._sqlx_migrations VALUES (3, '0003_tournaments', '2027-01-02 11:23:16.603109+00', true, '\x3f0628d9fce6dcd8e5030a1c448c8d8aa06a139d21dd0b1c2d2c75bd4646f194078790956f690421563862147e2142d8', 6608772);
INSERT INTO public._sqlx_migrations VALUES (4, '0004_openings', '2027-01-02 11:23:16.61016+00', true, '\x364e446361d453009488a57d0f3f282d7f27a709a85efad6516e88eb27a587d183de1939a2474237084b484c77b1905c', 3426821);
INSERT INTO public._sqlx_migrations VALUES (5, '0005_keys_names_and_scenarios', '2027-01-02 11:23:16.613932+00', true, '\x2206f28782af4aef374fdc017bd65288251d31fee18379669a2ae192e116b6c7202f553e5db208dcc69834558d27877e', 37504693);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.accounts VALUES ('9b98c65c-ca39-45ea-95ea-a3bce9d119ee', 'Amy', 'amy', '$argon2id$v=19$m=19456,t=2,p=1$sASJ8zhsaBWwQDCTqtlMrg$73RuXoCyEiiRnSZu1P9aSZBhKcQ0/CbNyb4cC1tJH6A', NULL, NULL, true, 'arny', 'arny', 0, NULL, NULL, false, false);
INSERT INTO public.accounts VALUES ('b4b5dd0b-84d2-4fe1-917e-e9cdb6ca71c7', 'Gus', 'gus', '$argon2id$v=19$m=19456,t=2,p=1$7G2UQPUNFKEpfj+LJXdF4w$SBfntIVRqBbT98w/JT7JZ5JDrUlcxBxneX6mVbt6Ljc', NULL, NULL, true, 'gus', 'gus', 0, NULL, NULL, false, false);
INSERT INTO public.accounts VALUES ('34ca2cb1-f53c-4883-9a07-29ea0d2f9e05', 'Cleo', 'cleo', '$argon2id$v=19$m=19456,t=2,p=1$E3iwAgOv5FMM8cVNiwwUEg$sWP41be2CvhNbuLXVtIeVDdbfoZ8NXQdIOsrO4EpcAk', NULL, NULL, true, 'cleo', 'cleo', 0, NULL, NULL, false, false);


--
-- Data for Name: alarms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alarms VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 36605488);
INSERT INTO public.alarms VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 2592007754);
INSERT INTO public.alarms VALUES ('a454a306-d35a-4ee1-9f1e-b16533b4dbeb', 1508193);


--
-- Data for Name: archive; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.archive VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'bloody-ground', 'the-ford the ford', 1798888992, true, '{"id":"26ea8709-097c-4285-bf92-ffc3f995e14b","scenario":"the-ford","title":"The Ford","sides":{"attacker":"Normans","defender":"English"},"players":[],"winner":"attacker","kinds":["rated"],"date":1798888992}');


--
-- Data for Name: archived_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.archived_players VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'attacker', '9b98c65c-ca39-45ea-95ea-a3bce9d119ee', NULL, '', 1662.3108939062977);
INSERT INTO public.archived_players VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'defender', 'b4b5dd0b-84d2-4fe1-917e-e9cdb6ca71c7', NULL, '', 1337.6891060937023);


--
-- Data for Name: armies; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenges VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', '9b98c65c-ca39-45ea-95ea-a3bce9d119ee', NULL, 'bloody-ground', '{"id":"a38982d9-8ed3-4da7-b9e5-f7ce51906d4e","challenger":"","rating":null,"opponent":null,"ruleset":"bloody-ground","title":"The Ford","offered_by_server":true,"side":"English","optional_rules":[],"pace":{"clock":"7d+1d","by_mail":true,"brisk":false,"rated":true,"text":"Each side has 7 days, and gains 1 day with each hand-over, up to that again. Running out loses. Each has 14 days of vacation. It is rated, once both sides have played. Afterwards it is listed in the archive, without its chat."}}', 1798888992485);


--
-- Data for Name: codes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: complaints; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: drafts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: key_secret; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.key_secret VALUES ('8b93184d-856c-443d-ad06-342a647adbaca7d5caba-979e-4096-932c-0678f7627058');


--
-- Data for Name: library; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: listings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.listings VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'attacker', '9b98c65c-ca39-45ea-95ea-a3bce9d119ee', true, '{"id":"26ea8709-097c-4285-bf92-ffc3f995e14b","scenario":"the-ford","title":"The Ford","side":"Normans","role":"attacker","commitment":"17e836b1e89d1f1ed22173f6cfe68516bc663082fc93fe35528119dfb4d866df","opponent":null,"status":"The Normans win: the English resigned.","your_move":false,"deadline":null,"result":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."},"vacant":null,"offers":[],"date":1798888992,"computer":null,"removable":false,"rating":null}', 1798888992, 1500, 1662.3108939062977);
INSERT INTO public.listings VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'defender', 'b4b5dd0b-84d2-4fe1-917e-e9cdb6ca71c7', true, '{"id":"26ea8709-097c-4285-bf92-ffc3f995e14b","scenario":"the-ford","title":"The Ford","side":"English","role":"defender","commitment":"17e836b1e89d1f1ed22173f6cfe68516bc663082fc93fe35528119dfb4d866df","opponent":null,"status":"The Normans win: the English resigned.","your_move":false,"deadline":null,"result":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."},"vacant":null,"offers":[],"date":1798888992,"computer":null,"removable":false,"rating":null}', 1798888992, 1500, 1337.6891060937023);
INSERT INTO public.listings VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', 'attacker', '9b98c65c-ca39-45ea-95ea-a3bce9d119ee', true, '{"id":"a38982d9-8ed3-4da7-b9e5-f7ce51906d4e","scenario":"the-ford","title":"The Ford","side":"Normans","role":"attacker","commitment":"990a87572721f18c534d91900ffc715e1fe561182d09269a3c7751c055b497d9","opponent":null,"status":"Waiting for the Normans and the English to deploy.","your_move":true,"deadline":null,"result":null,"vacant":"defender","offers":[],"date":1798888992,"computer":null,"removable":true,"rating":null}', 1798888992, NULL, NULL);


--
-- Data for Name: match_rows; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_rows VALUES ('8af56ced-6504-49a8-87e5-dc64b247c523', 60, '{"at":1798888987,"play":3661,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"02634fea-3fa7-4af3-8d6a-bc6ae5342fb2","digest":"77e8132922f7b419"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"handed-over","side":"defender","passed":true},{"type":"cycle-ended"},{"type":"fire-resolution"},{"type":"time-lapse","roll":{"turn":4,"purpose":"time-lapse","subject":"turn","count":0,"faces":10,"die":10},"minutes":5},{"type":"cleaned-up","halted":[],"concealed":[]},{"type":"ended","outcome":{"winner":"Americans","reason":"objective","score":16,"text":"The Americans win: they hold their objective with a score of 16."}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":10,"minutes":5,"elapsed":16}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"ended","outcome":{"winner":"Americans","reason":"objective","score":16,"text":"The Americans win: they hold their objective with a score of 16."}}},{"fact":{"scope":"hundred-yards","type":"unveiled","units":[{"id":"LT","side":"attacker","hex":"G1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"MG","side":"defender","hex":"D5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"RF","side":"defender","hex":"H5","motion":"halted","front":null,"readiness":"ready","condition":"disrupted","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SGT","side":"defender","hex":"G6","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1A","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1B","side":"attacker","hex":"G4","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2A","side":"attacker","hex":"D1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2B","side":"attacker","hex":"C3","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3A","side":"attacker","hex":"A2","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3B","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false}],"wrecks":[],"bursts":[],"losses":{"attacker":0,"defender":0},"held":[{"hex":"G4","side":"attacker"}]}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":10,"minutes":5,"elapsed":16}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"ended","outcome":{"winner":"Americans","reason":"objective","score":16,"text":"The Americans win: they hold their objective with a score of 16."}}},{"fact":{"scope":"hundred-yards","type":"unveiled","units":[{"id":"LT","side":"attacker","hex":"G1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"MG","side":"defender","hex":"D5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"RF","side":"defender","hex":"H5","motion":"halted","front":null,"readiness":"ready","condition":"disrupted","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SGT","side":"defender","hex":"G6","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1A","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1B","side":"attacker","hex":"G4","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2A","side":"attacker","hex":"D1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2B","side":"attacker","hex":"C3","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3A","side":"attacker","hex":"A2","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3B","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false}],"wrecks":[],"bursts":[],"losses":{"attacker":0,"defender":0},"held":[{"hex":"G4","side":"attacker"}]}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":10,"minutes":5,"elapsed":16}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"ended","outcome":{"winner":"Americans","reason":"objective","score":16,"text":"The Americans win: they hold their objective with a score of 16."}}},{"fact":{"scope":"hundred-yards","type":"unveiled","units":[{"id":"LT","side":"attacker","hex":"G1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"MG","side":"defender","hex":"D5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"RF","side":"defender","hex":"H5","motion":"halted","front":null,"readiness":"ready","condition":"disrupted","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SGT","side":"defender","hex":"G6","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1A","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ1B","side":"attacker","hex":"G4","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2A","side":"attacker","hex":"D1","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ2B","side":"attacker","hex":"C3","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3A","side":"attacker","hex":"A2","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false},{"id":"SQ3B","side":"attacker","hex":"C5","motion":"halted","front":null,"readiness":"ready","condition":"good","aboard":null,"assaulting":null,"bank":null,"leader":false,"in_ambush":false}],"wrecks":[],"bursts":[],"losses":{"attacker":0,"defender":0},"held":[{"hex":"G4","side":"attacker"}]}}]}}}]}', '', '\x28b52ffda03e150100b5ca006a1a512d2d006786a80d380e5e017c181ae3c1a64868493f57c0c6b1f94705a80e32505a929494ab19db4b0ffdffd15de001ed02f5029d021108c95a5f000541591414c9c304e26151188325328180402493c602a43508877654d94ba9cfd426dbdf60772fcbb5d7d4d3a1c43d4d4db7fff99d8e225e18e04582c1002b7a6e3d8dbd30b159566f5455aded5badd33d3a7b8a119f52780e26445edc4502d14ad58cad5dd5747532ebdbb07133a54e19f733e628760d9b22d33e151111cb03c4559ea288883c630f07367189f245d158601f91b0b6fe1893cee2d42971639aac961a83df8716f25ba9f7d2d176cc0e3722b6a8a9b948a8d245e85ddf19bfa579ce6f6cb1b95fea5697d6dac3d4758a8c2d5a96c7c1e038e04830380e3c53b62ba96c89215768d17b2eb452f6ad6aea52e61e5a8ace97f2a4e8f4e2220938808b441270805fe57af3c4ce5acd532ac32b3335967dca34744dcf1ed2b6eea84d5d456a32a24152f1cafa07caa268e8028bc172807758148b43e1118158148b431e9a4f189b7802c77ec222100e92b5bc2d98481e7eb2281a2a9157f08ba261e902098742e2570106cf72f20a0ca03c04628220f280404cfc916fa636446e1a1d6c664ef265d4da4bcad1f1a7bd651ccf30661a4ba74c9e4d24c818d1b01cb02020092691381687b5a8776354f7bf1ae6c30b8247af849a61e968ff215abf56dd436ef8d0ecab86ec2beeb0228f03164585f21006f849264a00261f79480a907887ca69f5ecc4a3b219d57d44ac3e9fb5651aff3eafe6368eea34dd55789637b2c5ea60024044031be7856ab57526f4b83e716f6763b97cd1f244cc9bd27652b5ff1cce868dabf2b06c499964b1c8b7670d11cb22892c8a880555dd53f2b5cc41b4103d9ddf7f53733334c85553efb345661db1ddd669dc934984fce862b044fe0049e557e441894024f0c8a2408365f22a0144e4a1e0d9a23058fe2181cab2405180c1b24cfe80e5958a2f4fa94822cb0245444444c52b0f0591c762b024a022920785f248c09c7dc5278be229106f06cb0194c7442d0a08042262b01cb02490b52c30587ef9c3b2a0008385f28f4925f28b42d9a4c19280431e1645a3841042e9a0c152f165418c442652cd54e3a652dbde938e2d9bbad6e6a769f64ea25fe394899923228c2e48f68b02cf46e882641ff187640522f248b028227079ca8343ee133c2a7cbac03a1422ad9dc8c31178041bd48384436181c1f2073c269547050222a1fce49859ab2a1b5931a346b9fe6f3adcc6a43ec6449787eda9b5e67cbd6167296d5e181c0796c6822a3ad8d1586030e05070286c831d0c0e6e2c2ce7b5ed7f219fd48dadfcdb9c99c5dd7a6d1d3f84b8f7aded197552712d67ffe4e101828246f580b30b38141c0ade50ca95aa999061d39461bbdb9c0ad96d32e95affdeaaaaeb36fc2d53dac6a260701cd84682b3352b66c82c7d5db61463eda8ea19a77b65f67c653ba39ebc8ff27044223bdad1586047a2b180185b2a4db637be5c15eef1c3de1711af354dc7adf790f975c91351dbe68806456466c62e0b6d588566ea62b168d005134fc06080c180c401014584823d04e2148a4b8e3d8bb8832e1606482a06182c0e85c9a321ea018381653018580f888278308091041c90541a0a608f80c46122693fd14ae4d943b312914cdae42b91af44fe81d21ea2881840a2424149c5210f0af2b01bc69e8ab759abe6c74748d5e2be45c8af2dee6177bbb6e92c25c5cbba60241649c001657b9852ac323564c4f011f6e3e21d94fccca2bdd3541f528b1c511339c11ee2cb614d24f808223ed123c0e2c042f19f3c04c4152c0b1eedc12409288cb901cc218f76914730f1ffc9044202912c8903655198c544c5278f8630697363decbbd8bbde14afcdbc6a0f366e85aeb1e2e966eed52ecd737d203064f5e01c4473c01838183c41e2496a1409280195fc3da4769b26c4665daa0de1b558794ed2d2a75089dc34e36da8d504740028138e52126158385f23f71a8f84302c9a42d8a45a18b442620813cbcab412bd98f9ad6d2fcb28498255f6a265daada3bccf2d29cc68b1a77179a8f894482e0c120eeb01848124824148a43165622921581064b933c6425b01edf2692b6281a143c2afea83c228f45818a25e2085e5d63a1e280e0d110818a8d054544b7c1f2ccb9bc5502ba565e4b56a712edb537ec94f2c40bd122d4033c48ed20a50b1dc69669c9382e6e6efca0eaeba5d229ff51b77ead6edc905119bad8b57cd51ec407f5b03c9acee2731fbf93bc67b0d3756bc74dcb84a8c7b0231172910e223b76ebc6d674a33abd9dba21944ea9b4c70ed36d74c46454110e96a108893d784c8c216f0b29f48b31e25cb6f6ec3a7827a974cda0eeed2e7675c46c541d8d84447024b491d0840483814ce691e2cffcf6e7731d63ccff61f4ec3e6d3a86bba7d8aa63d668b2134aa309d73299f45337b46d95256be72e53527f6a7221de84291d3e89b4f71c6ccc54a4ba274f22241a0bc860a09791702864a2b6bb0eaf95f4e43bfb766b5cf687ad4368d3b5eabd75980f793366cfea4e2711d8917c32614984c44c682c3416121c07942a9618a5be62bb8ffeecd7faa372efa0f3df979091e9424c611209020908b2831d8d85c602b75ebc9259c7b43c253d88715d5a9c4eadd9d3e678bed8399a4e2ee39c844cada57e505951f5d57a93cf9449bdc5854eb5e4edd8599a69319d4dd84602a3d4cb30c3ef28e1c14ceaabf08f79a3336e90df32f24ce8701f061eeca368dc4c84c582818ac8606422301840582c180c45443e406430188c44489a4ca59659576b521947aa15363a348d0e99dc748c5639be4ac40248043d48845dd7a5ac9a69fdf5c9b4756b686fa542a71272be858ec9d4781761818b905820aac73e9debbf61b37e3295bd0de1abd344e8569b952e1da590a31a4467197cb08c04035933c9cc1bc312b3616ed46bf23f6d2c1d27de53ddd6356d6731434598ba4868cab3105bb3cf7f8c624c2d6493dad0e3a5b3e9f27defd7d2330d59f95ac9bc8caf1ebf351925cdc67ff5e8dabb259f4a8b139eb3602c128cb58b6f7415622a11e23dfea8682d3f978aea96778f65fb73d508d123d42c00643030ed682070829eec64129133b6ed7cbb1ae3a776f979ef1e2ba42ab56fcaed606e38a3842c295a78546bff9b9ea1f4edfe20748a61eb9db32d3163ca4648e0064282131e7527b4d031ff5713f36a6c846a8eed417baa8aeed1b39bd5d8880f9481c007b9e08365e8012311f8201707482495753434c1918efd57a63e3557d8142f6bf8fee8bcba3c992ecfee2e37e75362fd476e1063e364b9deb4f26ddb87b1767a4eba6372dbdd4fcbc3aa0c3d482823c1c8a55032c7b03e08a5b48d9732a92d2bb5ec145b7e4ab1bde67e8e0f73b6c55e46384060a3d842bd5c9779e64b2da6a6e6b66eb7f9396a7bb826ef9d69423e58043e682d31f37c6df59be63e1d91b94caa19bb73b1d063d4e232dd76989946b6902af25799d66d26ba5e7e3c3db97469f7ae22acd6898e333c8dab59abef9af6d696bae34d993b7e163ee33a1cea4047221d7ed637d35aa57690dab6dfea762df24be659e22f73ce221ad3907b76d9a07e025faf2a0f1013ca83192ea08d8547ec185ccf94a6ed462735274fe77e973a93d4def7eafd365ddc5755e5c5a1e0504854e5028d056e38141c0a0e05f40717f275fe30df4d6c4fed55fe49e75633ba3f662f3d42c7e98c19479bba7081a500023e610e950702ac65cad6350aa566c6fe9fa9ebb0832e153be77635b3160f4aa99cc02ad3410addd720438cb5eac6129f434dfd98d93d340a2f254c4bad9ec30d47176824da917028983f8e50ae93bfdaa84ea37c31756b734821756a7fef1dfdd44a065921c3a9871d0898524208353394a10b5de8812e1a12735519aa0b3d6030188d8585221ca8a3a109aa9a2afd41a8edb8921b3ecb489de4fdcdffd4a2ba86d85eafe7f3a394412c7353178c5d24749160709fc7b5b4d7beaf27e4e6c8bf1833d7af7ef96def9cb573f61d3175a10bf554a3a98d2ac35c133d394b8e268538a873561b2d09326490314664504692c3011314686038341894ca068a22d9071340c80261201c0e09870241201008038180202008068381188461100481280e82a12ac69e073f0f2d83b551396d9fdc8fd29c35e8ef0d389abf82ecb2af9bd9b78fa165e7f6585441dd22296c8f1802ca7b565051adbd6123dd72e5c5222b07ea0f57508531ccede485e5286817916d4f8f05d7674cce0f589e69886c7b2083952d4c414a63db25b724a7b77887db7f9a23dbce32b95869c30de7d549932aabf69b30aa09a8399105ae4fd99c94d5d72f48c65b4062dce9fac9da5084259a2c205ada1ee321d8a15f6b9ae801eb0948541d042614a83165342a13a69a431041b582dc6460408ca79cac50a7105d483601126535a3261d041ab38035bc91e5d162f4219da1a4f373014a961d380c034753849afff9f839887185df10c50b1ff82b1641c720bf62576a8a106be9c4d2f278acdfe2d6e20eee942cf2bac694d2af0c9a04339333861696aa0329b625a2788bfd1da9087cdb35d8d737cfb82e1afe55c41b9fdd15275983dfbb07dae6d320b71aac3c5f4db3777390149ab80f3652a38a2be10c0ad015de115c81f87f01a83476764f176bcd675d870661b47a4389d53c21d59623723083f8e61b1188b0fb764ea3b256d568ab069f58c2b34f286e404dc45b305756cdf789dc9c3ed729b863ec2d508d0601ae0b6970a6ff8dad2b3a8ace1b80d115c182c97fad29aecdc0a0eca091c57c788fb2779f050128d861b08123385236a297f8147ad655c892e6505c02a69f1b5c7e830df7480bac71e394c73206085524250548e087e8cb046692115791f30887678cdbf1bee11e44fee2d53899ed11cf4205644695956039cb0628528ed179666aaefcb62b29f648d108336124911d1cd64424d3960b51ea3a7a069a947ad619e9778a1ca0dd24345983041f21f9f8aeb83194dbebeed6b7b93842a1a4c9bf140b68695f597ecc0a318dee844d62d610a9c65278bb1fe77e36108ac33389b32eaa552f208e8d13712c2db5a11e21a3b21bee23579cc2ada6686202a5c82d6d080c7c2f504c6674a07deeeffd4881c0e108268e91da8500f2c44115523897afaa3597bb5415d73e79449c119f4a9b392337d2c25148146e91fb87f49eaf12bf06b8a55c3b292a68bd1cff5accdf4560f8d2f8e58eac6da1e61fd2c1e1a889a8d43f9e0fc520488480cca8f78d40cc8418664a4dc71375b86f6204c07007effaafa626d4c5a04641331954122a62c6617eca5bc08e076b42669c18ff35393bc5fb4d25eb5db95f243ae3b9a83ecdb8c739f15faf941653ebc86bd1885e06287544470dcd9369a8b30645eb954151209dacf5634de29ac265bcd1f8cc9e3e79402ca25844ee8cccf213534934c410463155721eb1c9336091cc8f3cf84262ee63fe150e1da6049ec896eab29d557a51393b654ee3fff5931c73af62a1ce101106691d56675523b1e0dbc015788d302110889c7ae3aabc208dc5931b3995e28d4cc5572e503d61ef9a6e9f1549c8619e52b8590ed1d4da9bf77fabdf16ec14d28d65a093f80e71465cfc2ae8211a2153200de9bbd111617a15c72c976bd49a85577c62918567a02cc7e0c1a5bcc6091a5aab7c86c939ff87671ca4567f2261aa886b74ab9b60c499800951a5ae3b7d8254c918f1068182cd122547a412ce00baa3054ac9f43bcf2cb390513ce1195a68fc524f0b6e04305734db8aa9a2f13a99c3746641051bd8155ab2af39d67548767fafe1186b457fe0a2235961567e58840bf52b2abb59f78179f985d307052c40f11a6b3307bd8953439bff1e45cce460b27acb3597f8899303e0c8e3a2cb65f1c4bd0ef68f0136bb6df116a246253ac390ad2587731cb5e741b26c9e16dc9a8172547630dd87a161829c1d8875ff60e04161c07ac8f286a98caa145de14bb15d272f8443aab61e31f6a32f3c71940ce03d1ffda1101e36ed8b294d5826100afd5184d445cf117be4395f5c6186dcfdcf49a5d4c2592dd1302ece7236cf129edd68529ac86c417faefc6d787d16dfca9f9b6b713f6c9f3232bbfee9d342cb8b5b925dc84fc743baa81d7ed53400b265e8f2b15554594dd74d74f3828aeea6d70945211499c5a0ce7b39c680777836ed8628a6b84bb531bc44f2185a408747de6a8e24a8cfef51989159d1a160736586625d1cc8d3254422451143dc4ccce3f2de06acc000eba3704f119453e912ebd48f00173b1ad5edec1f2e6badc03105d087ae792802a30355eba0e91b4f57943b2d0585c2c4a13c081c8c15a18c6b04fc8a95a4aa3fbeea1d969f4091bafe2d02010d6a1654c1a06fa1160f062267c933a6f12112345cc2e07d9998a43f19ca56cae49924f963f8dfddbc740478501246f6a74a79fe606f21288f86f2c85f388c456931a564f05896506372ee701f7725946ff5dca4917bf0c8402470914d85868c1d22f1076b242e65d8c4caf6fa08bd9ddfc0d7a02d328cdb0233e916ca30ce9509053ded2e21f72eef6f26d9b97dee2411b0a537797d0abd083b7ab9e0afef095e8f10ff75deec10f562a3afa5473efae6cbaf9f6b48fe07a24d23b4fd1cea782d94b2f02cd11974df39b020ca6298ad3f69f5af8364f2559c87654be96f3045c3f35ffb0f105474791b072a290a3086547df0f4b096d47b6354c4fc420e38bc5ad45bae5e3c06cd22856f8e004cce2c63bb24d49070c575e7968f7fb38cc5e2365928b5bfcf43e62bfcaec5d88688e46057c0dc460b27e5eadee6c859e8ef6386753c909c044483b9e68432a42ba6c29538864703264fc41074472334ddcf475a4d379c1938284275dd0cd61679515df2bf7f31d9f4d6663e46d21e53869d6b5fa35be217904f0cf31a31b07190b6b20067282db90946710fddbafb0cc48bf3380e255053efc5002931d9421390a3e3b733aeb314bb81338e66083fc1c70d119afa1fb6355323d5addbc65809b408a5636ab39ac285ec5e620d9042e702eb802b59914321a464e1b13b06bc8bd3d4be71daa265bb94c379f32a715e24386f40db7f569c05f0dd719a360e635ca5f58ae30b497b2ed914a4ed2ab3117c9c9d47eb3187104263646d52c64fd2ea6acd7c1bfbf91782f63b862d65af87082a7c3edc3132c868bf6a3bcd4c4e34c233224cc03e27588679d6253b1c770e0f14ba5993ba59eeb8c82a936d4d2d6f9fb780509066cbf3c5862d62e11cb0ad54d8082274822af9de526f9b790cdd38855d48e8c7b5d0884ed688fdadd2c03fccbf12321d3d7892e94238dc83b93c2dc80e9d2f97f47c87a685189e3a5eee82dc6b627c8336da822381628b770f2522a647752b31955cf6a05ffaa322a9d2499a3a91e26cc0c16b082e38e3bc0ca5a3d947341a06e758316b0b5584012ede2f5cc1215b30a0196f17ef00ebe71044e2d248f876bbe21e5aba59054221341f325705c5c2f3530ef0f829b0144a099f6aea47d55c600e46e245753593670efc2dd7b351b35a18df8b8a9151331561313c636499f75eea02a99f3f8621a56a01defc8ad4da573acfa1d692c1b87dd2195a8483b683213141b9a7be642857629dec293802718b9e73ab96c9b584bb542e8238916a2525d721d0d1a8822c83b5d781d850dcc3a57691dae848f31359026a17d7ea46644ca3e67f0e9489331e2d4c7a79596a44cd2a90461c0db06d7fb30251de134e73729142727be254a8c2ca4bc14a16f1c14b729da3738120174c09c588e66b59a1e8f71deb014d0060317bd5fda14061f4c70fc41e91bc63b3c88f8559ce43c132a501a7889988384c6b248fcde6686e6ddf7d9d374571418261d2f3b650b6dd30c504086e11a3171397d61193652b2af9e3be4f2600294c4340158cdb8b684e3579b1c6c200443f6afe40698cd8663e78bdaa326d568d8d5fe99d44641c650667ac8d211908b7ce1f29c2fd9f7d2e2bf090567e7093215608e26906ce2d1ce422bf952a098570310f8ecbb798d2a0c8b25e76b4de10ee87e8182100b8bb155047876de49e332756773304f0c9b702a1000a7b2cf2f7bf3e5b06eff029c9998f7bcd751e8fda4aa263805f474d8e586c5f811fd861e13e0a1d9d79f9116a5851410280d82508c03f9cf7678f97ed0fe6ec4d69be7e21c34c866e1d4495c675a41d401701c4c49e50bbfe58bfa2b1e9fd54146d3466fdec1008b70d69ea0efc5311486709d74ebfb4ff2b5f46fdf531f1f8cc2c081c19e501e6d99d0b9f39b1fcfc030b9834c70788f012976ede26f12d6162d1bc168d8723132e6e17ad8e188dac84e53e90bdc00830d19d5bd212941b11fc0bfac1e11b041e2172df55854566ada2258b58d9653e77ad656652609ad176174c43fc7bd247905e2b5b75eec6e84dea23f9ad3091cf9413546d348e2cb3dc41404620896e21cb38c62b20157ab716831c065535dcc67e79153910c98130a2103c2cbf22c15470700e1962d5b2d7c855e80d13ecfad2f2862aa9f051c4645402c7101890274292f164c5a44d4b34191000f3ec3918e8f492b8211c6ef69df4b1b08b577d6ec884528b040b4c94b94791073c8e95c2b9d6507b77b416c441e31a2cef597a40d04bb7118f65f68c69046d63c13283198b98b7714194cdc7a295f3dae572ad981aa261956db2beb3ee7db299371f1e0915e0177bfacbf486e0472bfeb7a2df528d85bcc62c4f72e36e165811da7abd58db7f6ae4036c42dac18499cc99e3413292a587c1faa469806b696133fd7d0396aa1585733f7aa543c42cb63efbc88562344f1495f012fe7236de2d2cc157f7ea8c86018d5b22556b53965248787849840be6e716894de7d5adbb400268d892eadbe52eeada64fecd0902a0610e296fe69da9770d3ed5d08f004ca47fd1ef37240f911d3a8abe6b72fc493be0e070dac72e5a8f6349a0b10e3e046704a008d9db8422cbb24218acc03bb846139d7efe281d3505da3b6dbbfdcbf640807dd8298d964b0c9c5eb4d8356239227c7d6d266127028a45256d9c81586b15205f548907854fee049557a6a149afb2d7a052e8a57605');
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 1, '{"at":1798888988,"play":3699,"entries":[{"pace":{"clock":null,"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888988,"token":"19929c96935bdbd7a768566d2c7358f8398e08379287aa347dd6a8402fe6e9dd"},"nonce":""}]},{"seat":["defender",{"type":"invited","code":"ce9ae28a611f8435fbbace5c3f2b2aa8dc158fa756298cee39908d58ba416bc7"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 2, '{"at":1798888988,"play":3702,"entries":[{"note":{"seated":"defender"}},{"seat":["defender",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888988,"token":"bb857c346d9dd3901a2e9067ca8dfbfda29d52c7b1d909c45ef9169a317663a9"},"nonce":"the joiner''s"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 3, '{"at":1798888988,"play":3736,"entries":[{"request":{"seat":"defender","kind":"chat","key":"79b0d0ce-2992-4cbc-ada2-3c490c623eee","digest":"575503ee66b00aeb"}},{"note":{"chat":["defender","Good luck"]}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 4, '{"at":1798888988,"play":3798,"entries":[{"request":{"seat":"defender","kind":"orders","key":"9b72ac1d-e67a-4962-86a9-6b92cf77aee6","digest":"a9b2a96080a0fac4"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"deployment"}},{"fact":{"type":"placed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2475},"facing":180},"strength":10,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2200},"facing":180},"strength":6,"shaken":false},"in_ambush":false}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2475},"facing":180},"strength":10,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2200},"facing":180},"strength":6,"shaken":false},"in_ambush":false}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 5, '{"at":1798888988,"play":3836,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"512e1bd1-99db-4dc1-a556-a695473ddd3d","digest":"a9b2a96080a0fac4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"deployment"}},{"fact":{"type":"placed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1250,"y":450},"facing":0},"strength":8,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":350},"facing":0},"strength":6,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":0},"strength":8,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":450},"facing":0},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"type":"turn-began","turn":1,"initiative":"attacker","dice":[4,2]},"rolls":[{"turn":1,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":4},{"turn":1,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":2}]},{"fact":{"type":"called","side":"attacker","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"deployment"}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1250,"y":450},"facing":0},"strength":8,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":350},"facing":0},"strength":6,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":0},"strength":8,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":450},"facing":0},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":1,"tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2200},"facing":180},"strength":6,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":2,"tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":3,"tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":4,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2475},"facing":180},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":1,"initiative":"attacker","dice":[4,2]}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"deployment"}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":1,"tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":350},"facing":0},"strength":6,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":2,"tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1250,"y":450},"facing":0},"strength":8,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":3,"tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":450},"facing":0},"strength":15,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":4,"tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":0},"strength":8,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":1,"initiative":"attacker","dice":[4,2]}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"deployment"}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":1,"tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2200},"facing":180},"strength":6,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":2,"tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":350},"facing":0},"strength":6,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":3,"tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1250,"y":450},"facing":0},"strength":8,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":4,"tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":5,"tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":450},"facing":0},"strength":15,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":6,"tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":7,"tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":0},"strength":8,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":8,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2475},"facing":180},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":1,"initiative":"attacker","dice":[4,2]}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 6, '{"at":1798888988,"play":3873,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"9405635a-a758-41d1-b519-40324ccbb08f","digest":"dda4f80284917c71"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["wedge knights forward 7 pivot 180 forward 7"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"knights","deed":"wedge","path":[{"at":{"x":2600,"y":350},"facing":0},{"at":{"x":2600,"y":1050},"facing":0},{"at":{"x":2600,"y":1050},"facing":180},{"at":{"x":2600,"y":350},"facing":180}],"volley":null,"target":null,"notation":"wedge knights forward 7 pivot 180 forward 7","text":"Knights manoeuvre twice in wedge: go 7\", pivot about, go 7\", to (26, 3.5) facing 180°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 7, '{"at":1798888988,"play":3907,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"b41f9110-b3d9-45cc-84ba-8ff6cda4eb74","digest":"bb61af135c50f3f6"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre archers pivot 90 forward 3.25"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1250,"y":450},"facing":0},{"at":{"x":1250,"y":450},"facing":90},{"at":{"x":1575,"y":450},"facing":90}],"volley":null,"target":null,"notation":"manoeuvre archers pivot 90 forward 3.25","text":"Archers manoeuvre: pivot 90° right, go 3.25\", to (15.75, 4.5) facing 90°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 8, '{"at":1798888988,"play":3937,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"1c89c9f0-8738-46e1-a305-fca8fbaa6bf6","digest":"24a3318c9484be51"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre bretons forward 7.5"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"bretons","deed":"manoeuvre","path":[{"at":{"x":500,"y":350},"facing":0},{"at":{"x":500,"y":1100},"facing":0}],"volley":null,"target":null,"notation":"manoeuvre bretons forward 7.5","text":"Breton horse manoeuvre: go 7.5\", to (5, 11) facing 0°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 9, '{"at":1798888988,"play":3967,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"dd143b3d-fea8-412a-97b7-dcc180ae4d02","digest":"f637712e49f7bd8b"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift spears forward"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"spears","deed":"shift","path":[{"at":{"x":1900,"y":450},"facing":0},{"at":{"x":1900,"y":650},"facing":0}],"volley":null,"target":null,"notation":"shift spears forward","text":"Spearmen shift forward to (19, 6.5)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 10, '{"at":1798888988,"play":4004,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"df3a3f83-000f-4e08-a429-cc2851c7a5df","digest":"091ded46346be69a"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"type":"acted","unit":"knights"}},{"fact":{"type":"moved","unit":"knights","deed":"wedge","path":[{"at":{"x":2600,"y":350},"facing":0},{"at":{"x":2600,"y":1050},"facing":0},{"at":{"x":2600,"y":1050},"facing":180},{"at":{"x":2600,"y":350},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"archers"}},{"fact":{"type":"moved","unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1250,"y":450},"facing":0},{"at":{"x":1250,"y":450},"facing":90},{"at":{"x":1575,"y":450},"facing":90}],"halt":null}},{"fact":{"type":"acted","unit":"bretons"}},{"fact":{"type":"moved","unit":"bretons","deed":"manoeuvre","path":[{"at":{"x":500,"y":350},"facing":0},{"at":{"x":500,"y":1100},"facing":0}],"halt":null}},{"fact":{"type":"acted","unit":"spears"}},{"fact":{"type":"moved","unit":"spears","deed":"shift","path":[{"at":{"x":1900,"y":450},"facing":0},{"at":{"x":1900,"y":650},"facing":0}],"halt":null}},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"knights"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"knights","deed":"wedge","path":[{"at":{"x":2600,"y":350},"facing":0},{"at":{"x":2600,"y":1050},"facing":0},{"at":{"x":2600,"y":1050},"facing":180},{"at":{"x":2600,"y":350},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"archers"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1250,"y":450},"facing":0},{"at":{"x":1250,"y":450},"facing":90},{"at":{"x":1575,"y":450},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"bretons"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"bretons","deed":"manoeuvre","path":[{"at":{"x":500,"y":350},"facing":0},{"at":{"x":500,"y":1100},"facing":0}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"spears"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"spears","deed":"shift","path":[{"at":{"x":1900,"y":450},"facing":0},{"at":{"x":1900,"y":650},"facing":0}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":1100},"facing":0},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1575,"y":450},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":650},"facing":0},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":1100},"facing":0},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1575,"y":450},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":650},"facing":0},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":350},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 11, '{"at":1798888988,"play":4018,"entries":[{"request":{"seat":"defender","kind":"orders","key":"84ba6561-48a4-4457-9ec1-5ce999ddc67b","digest":"d4d43097bbdce282"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre slingers pivot 180 forward 3.25"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"slingers","deed":"manoeuvre","path":[{"at":{"x":400,"y":2200},"facing":180},{"at":{"x":400,"y":2200},"facing":0},{"at":{"x":400,"y":2525},"facing":0}],"volley":null,"target":null,"notation":"manoeuvre slingers pivot 180 forward 3.25","text":"Slingers manoeuvre: pivot about, go 3.25\", to (4, 25.25) facing 0°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 12, '{"at":1798888988,"play":4052,"entries":[{"request":{"seat":"defender","kind":"orders","key":"7d843d9c-463d-45a5-95ab-e56af385c06d","digest":"b2545a289ea45046"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre fyrd pivot -90 forward 3"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1400,"y":2200},"facing":180},{"at":{"x":1400,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":90}],"volley":null,"target":null,"notation":"manoeuvre fyrd pivot -90 forward 3","text":"Fyrd manoeuvre: pivot 90° left, go 3\", to (17, 22) facing 90°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 13, '{"at":1798888988,"play":4080,"entries":[{"request":{"seat":"defender","kind":"orders","key":"0ec822ab-8b8d-4ef9-895f-8f09f3243c0a","digest":"f76410fce9f50a2a"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre huscarls pivot 45 forward 0.06"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2050,"y":2200},"facing":180},{"at":{"x":2050,"y":2200},"facing":225},{"at":{"x":2046,"y":2196},"facing":225}],"volley":null,"target":null,"notation":"manoeuvre huscarls pivot 45 forward 0.06","text":"Huscarls manoeuvre: pivot 45° right, go 0.06\", to (20.46, 21.96) facing 225°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 14, '{"at":1798888988,"play":4107,"entries":[{"request":{"seat":"defender","kind":"orders","key":"9bf845dd-2f00-4075-9a7c-0f4af3fa24dc","digest":"f7358661f0c3bf15"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre ceorls forward 4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2475},"facing":180},{"at":{"x":3000,"y":2075},"facing":180}],"volley":null,"target":null,"notation":"manoeuvre ceorls forward 4","text":"Ceorls manoeuvre: go 4\", to (30, 20.75) facing 180°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 15, '{"at":1798888988,"play":4131,"entries":[{"request":{"seat":"defender","kind":"orders","key":"5c7435f3-1511-4817-ac1a-f6da0330bd2f","digest":"091ded46346be69a"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"orders"}},{"fact":{"type":"acted","unit":"slingers"}},{"fact":{"type":"moved","unit":"slingers","deed":"manoeuvre","path":[{"at":{"x":400,"y":2200},"facing":180},{"at":{"x":400,"y":2200},"facing":0},{"at":{"x":400,"y":2525},"facing":0}],"halt":null}},{"fact":{"type":"acted","unit":"fyrd"}},{"fact":{"type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1400,"y":2200},"facing":180},{"at":{"x":1400,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":90}],"halt":null}},{"fact":{"type":"acted","unit":"huscarls"}},{"fact":{"type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2050,"y":2200},"facing":180},{"at":{"x":2050,"y":2200},"facing":225},{"at":{"x":2046,"y":2196},"facing":225}],"halt":null}},{"fact":{"type":"acted","unit":"ceorls"}},{"fact":{"type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2475},"facing":180},{"at":{"x":3000,"y":2075},"facing":180}],"halt":null}},{"fact":{"type":"turn-began","turn":2,"initiative":"defender","dice":[3,4]},"rolls":[{"turn":2,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":3},{"turn":2,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":4}]},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"lost","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2525},"facing":0},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1700,"y":2200},"facing":90},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2046,"y":2196},"facing":225},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":2,"initiative":"defender","dice":[3,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"slingers"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"slingers","deed":"manoeuvre","path":[{"at":{"x":400,"y":2200},"facing":180},{"at":{"x":400,"y":2200},"facing":0},{"at":{"x":400,"y":2525},"facing":0}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"fyrd"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1400,"y":2200},"facing":180},{"at":{"x":1400,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"huscarls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2050,"y":2200},"facing":180},{"at":{"x":2050,"y":2200},"facing":225},{"at":{"x":2046,"y":2196},"facing":225}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2475},"facing":180},{"at":{"x":3000,"y":2075},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":2,"initiative":"defender","dice":[3,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"lost","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":400,"y":2525},"facing":0},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1700,"y":2200},"facing":90},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2046,"y":2196},"facing":225},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":2,"initiative":"defender","dice":[3,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 16, '{"at":1798888988,"play":4159,"entries":[{"request":{"seat":"defender","kind":"orders","key":"037974ed-73ad-4405-927b-81f938acb53b","digest":"79016c9adc339bf3"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre huscarls pivot -45 forward 4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2046,"y":2196},"facing":225},{"at":{"x":2046,"y":2196},"facing":180},{"at":{"x":2046,"y":1796},"facing":180}],"volley":null,"target":null,"notation":"manoeuvre huscarls pivot -45 forward 4","text":"Huscarls manoeuvre: pivot 45° left, go 4\", to (20.46, 17.96) facing 180°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 17, '{"at":1798888988,"play":4184,"entries":[{"request":{"seat":"defender","kind":"orders","key":"27172098-40ce-4ea5-bffa-a6f95fac0214","digest":"942a509a5d86b072"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre ceorls pivot -90"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":180},{"at":{"x":3000,"y":2075},"facing":90}],"volley":null,"target":null,"notation":"manoeuvre ceorls pivot -90","text":"Ceorls manoeuvre: pivot 90° left, to (30, 20.75) facing 90°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 18, '{"at":1798888988,"play":4212,"entries":[{"request":{"seat":"defender","kind":"orders","key":"cdcb7e2d-8ccf-4ee5-9176-2697e57806ca","digest":"87930c1af35137a2"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre fyrd pivot 87 forward 2.08"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1700,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":177},{"at":{"x":1711,"y":1992},"facing":177}],"volley":null,"target":null,"notation":"manoeuvre fyrd pivot 87 forward 2.08","text":"Fyrd manoeuvre: pivot 87° right, go 2.08\", to (17.11, 19.92) facing 177°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 19, '{"at":1798888988,"play":4234,"entries":[{"request":{"seat":"defender","kind":"orders","key":"cc3e0820-5987-476a-aa8a-08599420a9a2","digest":"b6d645b2a5d0a572"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"orders"}},{"fact":{"type":"acted","unit":"huscarls"}},{"fact":{"type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2046,"y":2196},"facing":225},{"at":{"x":2046,"y":2196},"facing":180},{"at":{"x":2046,"y":1796},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"ceorls"}},{"fact":{"type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":180},{"at":{"x":3000,"y":2075},"facing":90}],"halt":null}},{"fact":{"type":"acted","unit":"fyrd"}},{"fact":{"type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1700,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":177},{"at":{"x":1711,"y":1992},"facing":177}],"halt":null}},{"fact":{"type":"called","side":"attacker","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1711,"y":1992},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2046,"y":1796},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":5,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2075},"facing":90},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"huscarls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2046,"y":2196},"facing":225},{"at":{"x":2046,"y":2196},"facing":180},{"at":{"x":2046,"y":1796},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":180},{"at":{"x":3000,"y":2075},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"fyrd"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1700,"y":2200},"facing":90},{"at":{"x":1700,"y":2200},"facing":177},{"at":{"x":1711,"y":1992},"facing":177}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1711,"y":1992},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2046,"y":1796},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":9,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":3000,"y":2075},"facing":90},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 20, '{"at":1798888988,"play":4244,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"b2473d52-cb15-489b-a10f-4fa9c8146eb7","digest":"06b275c62613132a"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["march bretons pivot 180 forward 10"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"bretons","deed":"march","path":[{"at":{"x":500,"y":1100},"facing":0},{"at":{"x":500,"y":1100},"facing":180},{"at":{"x":500,"y":100},"facing":180}],"volley":null,"target":null,"notation":"march bretons pivot 180 forward 10","text":"Breton horse march: pivot about, go 10\", to (5, 1) facing 180°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 21, '{"at":1798888988,"play":4274,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"67bb2e1f-549a-48e7-be69-0308c00400b8","digest":"3867e3d36fc93004"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre spears pivot 90"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":0},{"at":{"x":1900,"y":650},"facing":90}],"volley":null,"target":null,"notation":"manoeuvre spears pivot 90","text":"Spearmen manoeuvre: pivot 90° right, to (19, 6.5) facing 90°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 22, '{"at":1798888988,"play":4294,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"529a0a6d-c266-4db6-9dd1-1e24bb14a1ff","digest":"f54f30f59c54653d"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift knights right"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"knights","deed":"shift","path":[{"at":{"x":2600,"y":350},"facing":180},{"at":{"x":2400,"y":350},"facing":180}],"volley":null,"target":null,"notation":"shift knights right","text":"Knights shift right to (24, 3.5)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 23, '{"at":1798888988,"play":4325,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"d138c084-4cc4-4781-89ae-f59b34678c61","digest":"cbcfda5ba8d54a71"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift archers right"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"archers","deed":"shift","path":[{"at":{"x":1575,"y":450},"facing":90},{"at":{"x":1575,"y":250},"facing":90}],"volley":null,"target":null,"notation":"shift archers right","text":"Archers shift right to (15.75, 2.5)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 24, '{"at":1798888988,"play":4355,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"57ef87de-e54e-4715-be6e-fc686cbc455e","digest":"1e44dbe32859db3b"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"type":"acted","unit":"bretons"}},{"fact":{"type":"moved","unit":"bretons","deed":"march","path":[{"at":{"x":500,"y":1100},"facing":0},{"at":{"x":500,"y":1100},"facing":180},{"at":{"x":500,"y":100},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"spears"}},{"fact":{"type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":0},{"at":{"x":1900,"y":650},"facing":90}],"halt":null}},{"fact":{"type":"acted","unit":"knights"}},{"fact":{"type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2600,"y":350},"facing":180},{"at":{"x":2400,"y":350},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"archers"}},{"fact":{"type":"moved","unit":"archers","deed":"shift","path":[{"at":{"x":1575,"y":450},"facing":90},{"at":{"x":1575,"y":250},"facing":90}],"halt":null}},{"fact":{"type":"turn-began","turn":3,"initiative":"defender","dice":[4,5]},"rolls":[{"turn":3,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":4},{"turn":3,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":5}]},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"bretons"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"bretons","deed":"march","path":[{"at":{"x":500,"y":1100},"facing":0},{"at":{"x":500,"y":1100},"facing":180},{"at":{"x":500,"y":100},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"spears"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":0},{"at":{"x":1900,"y":650},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"knights"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2600,"y":350},"facing":180},{"at":{"x":2400,"y":350},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"archers"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"archers","deed":"shift","path":[{"at":{"x":1575,"y":450},"facing":90},{"at":{"x":1575,"y":250},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"lost","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":3,"initiative":"defender","dice":[4,5]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":100},"facing":180},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1575,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":650},"facing":90},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":350},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":3,"initiative":"defender","dice":[4,5]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"lost","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"bretons","side":"attacker","pose":{"at":{"x":500,"y":100},"facing":180},"strength":6,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1575,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1900,"y":650},"facing":90},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":350},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":3,"initiative":"defender","dice":[4,5]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 25, '{"at":1798888988,"play":4365,"entries":[{"request":{"seat":"defender","kind":"orders","key":"f9683330-ce32-4675-8232-639069ea8e71","digest":"8a6d253f9ab12100"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre ceorls pivot 150"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":90},{"at":{"x":3000,"y":2075},"facing":240}],"volley":null,"target":null,"notation":"manoeuvre ceorls pivot 150","text":"Ceorls manoeuvre: pivot 150° right, to (30, 20.75) facing 240°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 26, '{"at":1798888988,"play":4391,"entries":[{"request":{"seat":"defender","kind":"orders","key":"cb8f9fad-8a0a-4f45-ac47-b22a1882eeef","digest":"84261720ee35e3fe"}},{"ruling":{"rules_version":2,"side":"defender","orders":["shift fyrd back"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"shift","path":[{"at":{"x":1711,"y":1992},"facing":177},{"at":{"x":1701,"y":2192},"facing":177}],"volley":null,"target":null,"notation":"shift fyrd back","text":"Fyrd shift back to (17.01, 21.92)."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 27, '{"at":1798888988,"play":4410,"entries":[{"request":{"seat":"defender","kind":"orders","key":"30b46d4b-f6aa-4ed7-82c1-dc55d34f2aa2","digest":"559c3acddcc70a97"}},{"ruling":{"rules_version":2,"side":"defender","orders":["shift huscarls left"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"shift","path":[{"at":{"x":2046,"y":1796},"facing":180},{"at":{"x":2246,"y":1796},"facing":180}],"volley":null,"target":null,"notation":"shift huscarls left","text":"Huscarls shift left to (22.46, 17.96)."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 28, '{"at":1798888988,"play":4429,"entries":[{"request":{"seat":"defender","kind":"orders","key":"716e3968-9e08-4eb8-b585-ffda0614b859","digest":"58890484eb8b3874"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"orders"}},{"fact":{"type":"acted","unit":"ceorls"}},{"fact":{"type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":90},{"at":{"x":3000,"y":2075},"facing":240}],"halt":null}},{"fact":{"type":"acted","unit":"fyrd"}},{"fact":{"type":"moved","unit":"fyrd","deed":"shift","path":[{"at":{"x":1711,"y":1992},"facing":177},{"at":{"x":1701,"y":2192},"facing":177}],"halt":null}},{"fact":{"type":"acted","unit":"huscarls"}},{"fact":{"type":"moved","unit":"huscarls","deed":"shift","path":[{"at":{"x":2046,"y":1796},"facing":180},{"at":{"x":2246,"y":1796},"facing":180}],"halt":null}},{"fact":{"type":"called","side":"attacker","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1701,"y":2192},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1796},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":3000,"y":2075},"facing":90},{"at":{"x":3000,"y":2075},"facing":240}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"fyrd"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"fyrd","deed":"shift","path":[{"at":{"x":1711,"y":1992},"facing":177},{"at":{"x":1701,"y":2192},"facing":177}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"huscarls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"huscarls","deed":"shift","path":[{"at":{"x":2046,"y":1796},"facing":180},{"at":{"x":2246,"y":1796},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1701,"y":2192},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1796},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 29, '{"at":1798888988,"play":4437,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"c3e186a7-ac87-48d1-895f-213871df6c8e","digest":"fe75d728696c9caa"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift knights back"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":350},"facing":180},{"at":{"x":2400,"y":550},"facing":180}],"volley":null,"target":null,"notation":"shift knights back","text":"Knights shift back to (24, 5.5)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 30, '{"at":1798888988,"play":4473,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"e1465864-9831-42c9-a1b2-350380c7468d","digest":"064a026a00177ae3"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre spears pivot -102 forward 4"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":90},{"at":{"x":1900,"y":650},"facing":348},{"at":{"x":1817,"y":1041},"facing":348}],"volley":null,"target":null,"notation":"manoeuvre spears pivot -102 forward 4","text":"Spearmen manoeuvre: pivot 102° left, go 4\", to (18.17, 10.41) facing 348°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 5, '{"at":1798888989,"play":5043,"entries":[{"request":{"seat":"defender","kind":"orders","key":"39c0d28e-24bd-4792-81ea-2cde69c2561d","digest":"95d3e6d2bfe1acc9"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place BAZ F10"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"BAZ","hex":"F10"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 31, '{"at":1798888988,"play":4511,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"97cea622-1291-4908-b2ca-352bfcb3932f","digest":"ad749c3c674c2bfe"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre archers forward 4"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1575,"y":250},"facing":90},{"at":{"x":1975,"y":250},"facing":90}],"volley":null,"target":null,"notation":"manoeuvre archers forward 4","text":"Archers manoeuvre: go 4\", to (19.75, 2.5) facing 90°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 32, '{"at":1798888988,"play":4543,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"04a8d158-f38b-4033-8d42-54648a6fba34","digest":"244ad7e7ca8c17e8"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"type":"acted","unit":"knights"}},{"fact":{"type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":350},"facing":180},{"at":{"x":2400,"y":550},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"spears"}},{"fact":{"type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":90},{"at":{"x":1900,"y":650},"facing":348},{"at":{"x":1817,"y":1041},"facing":348}],"halt":null}},{"fact":{"type":"acted","unit":"archers"}},{"fact":{"type":"moved","unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1575,"y":250},"facing":90},{"at":{"x":1975,"y":250},"facing":90}],"halt":null}},{"fact":{"type":"turn-began","turn":4,"initiative":"defender","dice":[1,3]},"rolls":[{"turn":4,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":1},{"turn":4,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":3}]},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"knights"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":350},"facing":180},{"at":{"x":2400,"y":550},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"spears"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1900,"y":650},"facing":90},{"at":{"x":1900,"y":650},"facing":348},{"at":{"x":1817,"y":1041},"facing":348}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"archers"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"archers","deed":"manoeuvre","path":[{"at":{"x":1575,"y":250},"facing":90},{"at":{"x":1975,"y":250},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":4,"initiative":"defender","dice":[1,3]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1817,"y":1041},"facing":348},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1975,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":550},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":4,"initiative":"defender","dice":[1,3]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1817,"y":1041},"facing":348},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1975,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":550},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":4,"initiative":"defender","dice":[1,3]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 33, '{"at":1798888988,"play":4553,"entries":[{"request":{"seat":"defender","kind":"orders","key":"90428caa-9364-4dfd-8440-e5514bb825c9","digest":"e26e0446f3f38b59"}},{"ruling":{"rules_version":2,"side":"defender","orders":["shift fyrd back"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"shift","path":[{"at":{"x":1701,"y":2192},"facing":177},{"at":{"x":1691,"y":2392},"facing":177}],"volley":null,"target":null,"notation":"shift fyrd back","text":"Fyrd shift back to (16.91, 23.92)."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 34, '{"at":1798888988,"play":4573,"entries":[{"request":{"seat":"defender","kind":"orders","key":"c6028fb1-8fca-4d2e-812e-99051b586c2a","digest":"9ea237562d53e040"}},{"ruling":{"rules_version":2,"side":"defender","orders":["shift huscarls forward"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"shift","path":[{"at":{"x":2246,"y":1796},"facing":180},{"at":{"x":2246,"y":1596},"facing":180}],"volley":null,"target":null,"notation":"shift huscarls forward","text":"Huscarls shift forward to (22.46, 15.96)."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 35, '{"at":1798888988,"play":4599,"entries":[{"request":{"seat":"defender","kind":"orders","key":"d61162c9-6033-4921-8686-d713162d1250","digest":"75a040e476e65880"}},{"ruling":{"rules_version":2,"side":"defender","orders":["march ceorls forward 5.26"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"march","path":[{"at":{"x":3000,"y":2075},"facing":240},{"at":{"x":2544,"y":1812},"facing":240}],"volley":null,"target":null,"notation":"march ceorls forward 5.26","text":"Ceorls march: go 5.26\", to (25.44, 18.12) facing 240°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 36, '{"at":1798888988,"play":4617,"entries":[{"request":{"seat":"defender","kind":"orders","key":"22f895c4-666c-4191-96cc-433483184ab8","digest":"d7f4dda812096273"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"orders"}},{"fact":{"type":"acted","unit":"fyrd"}},{"fact":{"type":"moved","unit":"fyrd","deed":"shift","path":[{"at":{"x":1701,"y":2192},"facing":177},{"at":{"x":1691,"y":2392},"facing":177}],"halt":null}},{"fact":{"type":"acted","unit":"huscarls"}},{"fact":{"type":"moved","unit":"huscarls","deed":"shift","path":[{"at":{"x":2246,"y":1796},"facing":180},{"at":{"x":2246,"y":1596},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"ceorls"}},{"fact":{"type":"moved","unit":"ceorls","deed":"march","path":[{"at":{"x":3000,"y":2075},"facing":240},{"at":{"x":2544,"y":1812},"facing":240}],"halt":null}},{"fact":{"type":"called","side":"attacker","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1691,"y":2392},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1596},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":6,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2544,"y":1812},"facing":240},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"fyrd"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"fyrd","deed":"shift","path":[{"at":{"x":1701,"y":2192},"facing":177},{"at":{"x":1691,"y":2392},"facing":177}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"huscarls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"huscarls","deed":"shift","path":[{"at":{"x":2246,"y":1796},"facing":180},{"at":{"x":2246,"y":1596},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"ceorls","deed":"march","path":[{"at":{"x":3000,"y":2075},"facing":240},{"at":{"x":2544,"y":1812},"facing":240}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1691,"y":2392},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1596},"facing":180},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"sighted","sighting":{"contact":10,"tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2544,"y":1812},"facing":240},"strength":10,"shaken":false}}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 37, '{"at":1798888988,"play":4627,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"67cbba75-ddd2-4108-a901-16e51f0088f7","digest":"109094d1329c557b"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre spears pivot -45 forward 4"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1817,"y":1041},"facing":348},{"at":{"x":1817,"y":1041},"facing":303},{"at":{"x":1482,"y":1259},"facing":303}],"volley":null,"target":null,"notation":"manoeuvre spears pivot -45 forward 4","text":"Spearmen manoeuvre: pivot 45° left, go 4\", to (14.82, 12.59) facing 303°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 38, '{"at":1798888988,"play":4649,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"33adcc07-02c8-4b7b-b031-e9b541ba1729","digest":"1d1a310ec3b86874"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["manoeuvre knights forward 4.5"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"knights","deed":"manoeuvre","path":[{"at":{"x":2400,"y":550},"facing":180},{"at":{"x":2400,"y":100},"facing":180}],"volley":null,"target":null,"notation":"manoeuvre knights forward 4.5","text":"Knights manoeuvre: go 4.5\", to (24, 1) facing 180°."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 39, '{"at":1798888988,"play":4679,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"caba9af9-6b96-4f7d-8dc5-f7b108b0d566","digest":"799315a750db1df4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift archers back"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"archers","deed":"shift","path":[{"at":{"x":1975,"y":250},"facing":90},{"at":{"x":1775,"y":250},"facing":90}],"volley":null,"target":null,"notation":"shift archers back","text":"Archers shift back to (17.75, 2.5)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 40, '{"at":1798888989,"play":4706,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"af0da5bb-0e1d-4878-8156-2b73aa9447bb","digest":"0f92b4ba40cbb220"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"type":"acted","unit":"spears"}},{"fact":{"type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1817,"y":1041},"facing":348},{"at":{"x":1817,"y":1041},"facing":303},{"at":{"x":1482,"y":1259},"facing":303}],"halt":null}},{"fact":{"type":"acted","unit":"knights"}},{"fact":{"type":"moved","unit":"knights","deed":"manoeuvre","path":[{"at":{"x":2400,"y":550},"facing":180},{"at":{"x":2400,"y":100},"facing":180}],"halt":null}},{"fact":{"type":"acted","unit":"archers"}},{"fact":{"type":"moved","unit":"archers","deed":"shift","path":[{"at":{"x":1975,"y":250},"facing":90},{"at":{"x":1775,"y":250},"facing":90}],"halt":null}},{"fact":{"type":"turn-began","turn":5,"initiative":"defender","dice":[3,6]},"rolls":[{"turn":5,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":3},{"turn":5,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":6}]},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"spears"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"spears","deed":"manoeuvre","path":[{"at":{"x":1817,"y":1041},"facing":348},{"at":{"x":1817,"y":1041},"facing":303},{"at":{"x":1482,"y":1259},"facing":303}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"knights"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"knights","deed":"manoeuvre","path":[{"at":{"x":2400,"y":550},"facing":180},{"at":{"x":2400,"y":100},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"archers"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"archers","deed":"shift","path":[{"at":{"x":1975,"y":250},"facing":90},{"at":{"x":1775,"y":250},"facing":90}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":5,"initiative":"defender","dice":[3,6]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1482,"y":1259},"facing":303},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1775,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":100},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":5,"initiative":"defender","dice":[3,6]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"spears","side":"attacker","pose":{"at":{"x":1482,"y":1259},"facing":303},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"archers","side":"attacker","pose":{"at":{"x":1775,"y":250},"facing":90},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2400,"y":100},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":5,"initiative":"defender","dice":[3,6]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 41, '{"at":1798888989,"play":4717,"entries":[{"request":{"seat":"defender","kind":"orders","key":"a8f89d02-e013-41ee-b795-ad9f7adca259","digest":"89e02e1e599d1c68"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre huscarls pivot 66"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2246,"y":1596},"facing":180},{"at":{"x":2246,"y":1596},"facing":246}],"volley":null,"target":null,"notation":"manoeuvre huscarls pivot 66","text":"Huscarls manoeuvre: pivot 66° right, to (22.46, 15.96) facing 246°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 42, '{"at":1798888989,"play":4738,"entries":[{"request":{"seat":"defender","kind":"orders","key":"e2084477-f8ac-425b-b5c6-e411a7a3779c","digest":"858b6b97c20ad5b4"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre ceorls pivot 0 forward 1.4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":2544,"y":1812},"facing":240},{"at":{"x":2423,"y":1742},"facing":240}],"volley":null,"target":null,"notation":"manoeuvre ceorls pivot 0 forward 1.4","text":"Ceorls manoeuvre: go 1.4\", to (24.23, 17.42) facing 240°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 43, '{"at":1798888989,"play":4760,"entries":[{"request":{"seat":"defender","kind":"orders","key":"4ad9aa1a-debe-433e-8f3b-cb6c8d71a4c3","digest":"859675dad1ae07c5"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre fyrd forward 4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1691,"y":2392},"facing":177},{"at":{"x":1712,"y":1993},"facing":177}],"volley":null,"target":null,"notation":"manoeuvre fyrd forward 4","text":"Fyrd manoeuvre: go 4\", to (17.12, 19.93) facing 177°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 44, '{"at":1798888989,"play":4782,"entries":[{"request":{"seat":"defender","kind":"orders","key":"1a2a5d86-8816-4dde-82ed-52f46acbea9d","digest":"de483893638fd11d"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"orders"}},{"fact":{"type":"acted","unit":"huscarls"}},{"fact":{"type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2246,"y":1596},"facing":180},{"at":{"x":2246,"y":1596},"facing":246}],"halt":null}},{"fact":{"type":"acted","unit":"ceorls"}},{"fact":{"type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":2544,"y":1812},"facing":240},{"at":{"x":2423,"y":1742},"facing":240}],"halt":null}},{"fact":{"type":"acted","unit":"fyrd"}},{"fact":{"type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1691,"y":2392},"facing":177},{"at":{"x":1712,"y":1993},"facing":177}],"halt":null}},{"fact":{"type":"called","side":"attacker","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1712,"y":1993},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1596},"facing":246},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2423,"y":1742},"facing":240},"strength":10,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"huscarls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2246,"y":1596},"facing":180},{"at":{"x":2246,"y":1596},"facing":246}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"ceorls"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"ceorls","deed":"manoeuvre","path":[{"at":{"x":2544,"y":1812},"facing":240},{"at":{"x":2423,"y":1742},"facing":240}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"fyrd"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1691,"y":2392},"facing":177},{"at":{"x":1712,"y":1993},"facing":177}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1712,"y":1993},"facing":177},"strength":18,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2246,"y":1596},"facing":246},"strength":15,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2423,"y":1742},"facing":240},"strength":10,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"called","side":"attacker","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 45, '{"at":1798888989,"play":4789,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"8de7b90b-f59d-49d2-8a13-cc91dcadaf10","digest":"a66a9cc1b27b69f2"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["shift knights left"],"events":[],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":100},"facing":180},{"at":{"x":2600,"y":100},"facing":180}],"volley":null,"target":null,"notation":"shift knights left","text":"Knights shift left to (26, 1)."}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 46, '{"at":1798888989,"play":4828,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"338d3231-a9d2-46cb-8c67-24d3d13790f0","digest":"7816d4c8d589122b"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"fact":{"type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"type":"acted","unit":"knights"}},{"fact":{"type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":100},"facing":180},{"at":{"x":2600,"y":100},"facing":180}],"halt":null}},{"fact":{"type":"turn-began","turn":6,"initiative":"defender","dice":[2,4]},"rolls":[{"turn":6,"purpose":"initiative","subject":"attacker","count":0,"faces":6,"die":2},{"turn":6,"purpose":"initiative","subject":"defender","count":0,"faces":6,"die":4}]},{"fact":{"type":"called","side":"defender","call":"orders"}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"acted","unit":"knights"}},{"fact":{"scope":"bloody-ground","type":"moved","unit":"knights","deed":"shift","path":[{"at":{"x":2400,"y":100},"facing":180},{"at":{"x":2600,"y":100},"facing":180}],"halt":null}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":6,"initiative":"defender","dice":[2,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":100},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":6,"initiative":"defender","dice":[2,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"attacker","call":"orders"}},{"fact":{"scope":"bloody-ground","type":"changed","tray":{"id":"knights","side":"attacker","pose":{"at":{"x":2600,"y":100},"facing":180},"strength":8,"shaken":false}}},{"fact":{"scope":"bloody-ground","type":"turn-began","turn":6,"initiative":"defender","dice":[2,4]}},{"fact":{"scope":"bloody-ground","type":"called","side":"defender","call":"orders"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 47, '{"at":1798888989,"play":4838,"entries":[{"request":{"seat":"defender","kind":"orders","key":"a346dd8c-bd5b-440f-ab29-fb6f2ca212dc","digest":"c17e0b51110eef6f"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre huscarls pivot -2"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"manoeuvre","path":[{"at":{"x":2246,"y":1596},"facing":246},{"at":{"x":2246,"y":1596},"facing":244}],"volley":null,"target":null,"notation":"manoeuvre huscarls pivot -2","text":"Huscarls manoeuvre: pivot 2° left, to (22.46, 15.96) facing 244°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 48, '{"at":1798888989,"play":4862,"entries":[{"request":{"seat":"defender","kind":"orders","key":"9d9397cc-1432-491e-b3f7-396f118406d7","digest":"de65965b852db0d7"}},{"ruling":{"rules_version":2,"side":"defender","orders":["manoeuvre fyrd pivot 0 forward 3.47"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"manoeuvre","path":[{"at":{"x":1712,"y":1993},"facing":177},{"at":{"x":1730,"y":1646},"facing":177}],"volley":null,"target":null,"notation":"manoeuvre fyrd pivot 0 forward 3.47","text":"Fyrd manoeuvre: go 3.47\", to (17.3, 16.46) facing 177°."}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 1, '{"at":1798888989,"play":4928,"entries":[{"pace":{"clock":{"bank":36000000,"increment":60000,"vacation":0,"timeout":"loses"},"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888989,"token":"02db2eead8d442aeb7efe02778cc97c335db795b1c69d85884673431534fe0a2"},"nonce":""}]},{"seat":["defender",{"type":"invited","code":"779f9aec32d052bbd8c21132849cc9d3c16ea9ff20d576df09d996d7328f9927"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 2, '{"at":1798888989,"play":4928,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place BAZ A7","place GUN E7","place DU1 F7"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"BAZ","hex":"A7"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"GUN","hex":"E7"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"DU1","hex":"F7"}}}],"spectators":[]}}},{"note-to":[{"side":"defender"},"secrets-drawn"]}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 3, '{"at":1798888989,"play":4933,"entries":[{"note":{"seated":"defender"}},{"seat":["defender",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888989,"token":"784521cc89fde97bfeea1307d3e70758a485886750c50e4abcb82166c3bd2f38"},"nonce":"the joiner''s"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 4, '{"at":1798888989,"play":4968,"entries":[{"request":{"seat":"defender","kind":"chat","key":"9d98109a-30c3-4ce4-bc48-8ff13fbab976","digest":"575503ee66b00aeb"}},{"note":{"chat":["defender","Good luck"]}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 6, '{"at":1798888989,"play":5101,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"90dee36c-f712-430e-b71a-994759620d37","digest":"595f1a28f5aa5489"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place HT3 K9"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"HT3","hex":"K9"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 7, '{"at":1798888989,"play":5150,"entries":[{"request":{"seat":"defender","kind":"orders","key":"ae018588-9529-43e3-8adf-f6cefaf69bfc","digest":"e6fafc9d118e130c"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place SQ1 A14"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"SQ1","hex":"A14"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 8, '{"at":1798888989,"play":5179,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"a9bd963a-f78d-489d-a728-68df0fa00c13","digest":"e9112173b5f83566"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place PZ2 K3"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"PZ2","hex":"K3"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 9, '{"at":1798888989,"play":5213,"entries":[{"request":{"seat":"defender","kind":"orders","key":"a65e8725-fba3-4a39-b1c2-3c334285b1a7","digest":"7290c1738eb6ce80"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place LT1 A2"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"LT1","hex":"A2"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 10, '{"at":1798888989,"play":5249,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"cf8322f1-7e27-4e08-854a-81e0fd2b7de8","digest":"fa693e067ae5b87e"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place PZ1 K5"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"PZ1","hex":"K5"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 11, '{"at":1798888989,"play":5298,"entries":[{"request":{"seat":"defender","kind":"orders","key":"4bf9f0fb-9cfe-4d60-9080-109710e468e4","digest":"92cb0906bbf93ca9"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place DU1 B8"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"DU1","hex":"B8"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 12, '{"at":1798888989,"play":5336,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"47dba5c3-f0ba-4dff-9678-480c30fdab81","digest":"e87c60b8ad5fa537"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place HT2 K9"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"HT2","hex":"K9"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 13, '{"at":1798888989,"play":5378,"entries":[{"request":{"seat":"defender","kind":"orders","key":"714d8cc8-11a0-4743-94d1-bf85bc904ee2","digest":"4facf869e4fbe583"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place GUN B1"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"GUN","hex":"B1"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 14, '{"at":1798888989,"play":5406,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"428382eb-3676-4a90-8324-a1665b2faa34","digest":"0a041bf7d05d14fa"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place HT1 K3"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"HT1","hex":"K3"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 15, '{"at":1798888989,"play":5446,"entries":[{"request":{"seat":"defender","kind":"orders","key":"9be45249-5526-49ba-b39a-706ba5be53ca","digest":"14d7f578591ac786"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place SQ2 A4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"SQ2","hex":"A4"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 16, '{"at":1798888989,"play":5477,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"69aab3c7-6baa-4215-92de-2e3531cb1a7d","digest":"091ded46346be69a"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"placed","unit":"HT3","hex":"K9","aboard":null,"hidden":false},{"type":"placed","unit":"GR3","hex":"K9","aboard":"HT3","hidden":false},{"type":"placed","unit":"PZ2","hex":"K3","aboard":null,"hidden":false},{"type":"placed","unit":"HMG","hex":"K3","aboard":"PZ2","hidden":false},{"type":"placed","unit":"PZ1","hex":"K5","aboard":null,"hidden":false},{"type":"placed","unit":"HT2","hex":"K9","aboard":null,"hidden":false},{"type":"placed","unit":"GR2","hex":"K9","aboard":"HT2","hidden":false},{"type":"placed","unit":"HT1","hex":"K3","aboard":null,"hidden":false},{"type":"placed","unit":"ZF","hex":"K3","aboard":"HT1","hidden":false},{"type":"placed","unit":"GR1","hex":"K3","aboard":"HT1","hidden":false},{"type":"set-up","side":"attacker"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"placed","unit":"HT3","hex":"K9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"GR3","hex":"K9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"PZ2","hex":"K3"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"HMG","hex":"K3"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"PZ1","hex":"K5"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"HT2","hex":"K9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"GR2","hex":"K9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"HT1","hex":"K3"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"ZF","hex":"K3"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"GR1","hex":"K3"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 17, '{"at":1798888989,"play":5488,"entries":[{"request":{"seat":"defender","kind":"orders","key":"452ab177-e7b2-41a6-ac00-11297bcd68f6","digest":"b6d645b2a5d0a572"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"placed","unit":"BAZ","hex":"F10","aboard":null,"hidden":true},{"type":"placed","unit":"SQ1","hex":"A14","aboard":null,"hidden":false},{"type":"placed","unit":"LT1","hex":"A2","aboard":null,"hidden":false},{"type":"placed","unit":"DU1","hex":"B8","aboard":null,"hidden":false},{"type":"placed","unit":"GUN","hex":"B1","aboard":null,"hidden":true},{"type":"placed","unit":"SQ2","hex":"A4","aboard":null,"hidden":false},{"type":"set-up","side":"defender"},{"type":"shuffled","units":["HT1","HMG","HT2","PZ2","GR3","GR2","GR1","ZF","HT3"],"rolls":[{"turn":0,"purpose":"stacking","subject":"HT1","count":0,"faces":255,"die":4},{"turn":0,"purpose":"stacking","subject":"HMG","count":0,"faces":255,"die":14},{"turn":0,"purpose":"stacking","subject":"HT2","count":0,"faces":255,"die":28},{"turn":0,"purpose":"stacking","subject":"PZ2","count":0,"faces":255,"die":45},{"turn":0,"purpose":"stacking","subject":"GR3","count":0,"faces":255,"die":89},{"turn":0,"purpose":"stacking","subject":"GR2","count":0,"faces":255,"die":98},{"turn":0,"purpose":"stacking","subject":"GR1","count":0,"faces":255,"die":141},{"turn":0,"purpose":"stacking","subject":"ZF","count":0,"faces":255,"die":168},{"turn":0,"purpose":"stacking","subject":"HT3","count":0,"faces":255,"die":232}]},{"type":"turn-began","turn":1,"initiative":"attacker","rolls":[],"forfeited":false},{"type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"placed","unit":"BAZ","hex":"F10"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"SQ1","hex":"A14"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"LT1","hex":"A2"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"DU1","hex":"B8"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"GUN","hex":"B1"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"SQ2","hex":"A4"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 18, '{"at":1798888989,"play":5505,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"495c89ef-f620-4de9-8311-0026bb648517","digest":"b1b2b8fe07db0864"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move PZ2 J2 I3 H3"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"PZ2","kind":"maneuver","from":"K3","path":["J2","I3","H3"],"reverse":false,"halts":false,"cost":3,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 19, '{"at":1798888989,"play":5538,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"52bc8f47-9b6b-44d6-9009-4f5c326236f5","digest":"dadde5783ac1586d"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move PZ1 K6 J6 I6 H6 G6 F6 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"PZ1","kind":"maneuver","from":"K5","path":["K6","J6","I6","H6","G6","F6"],"reverse":false,"halts":true,"cost":6,"allowance":6}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 67, '{"at":1798888990,"play":6619,"entries":[{"request":{"seat":"defender","kind":"orders","key":"13a21e72-8584-4585-a2d9-abffb9f34de5","digest":"044fefe0921378fa"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move SQ1A A13 B13"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ1A","kind":"maneuver","from":"A12","path":["A13","B13"],"reverse":false,"halts":true,"cost":2,"allowance":3}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 20, '{"at":1798888989,"play":5575,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"ea51cd72-b874-4db8-a69c-9b0b1b7a2216","digest":"c32ed6da69e31287"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"activated","side":"attacker","platoon":"Panzers"},{"type":"acted","unit":"PZ2","left":"spent"},{"type":"entered","unit":"PZ2","hex":"J2","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"PZ2","hex":"I3","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"PZ2","hex":"H3","front":{"east":-1,"south":1},"reverse":false},{"type":"acted","unit":"PZ1","left":"spent"},{"type":"entered","unit":"PZ1","hex":"K6","front":{"east":0,"south":2},"reverse":false},{"type":"entered","unit":"PZ1","hex":"J6","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"PZ1","hex":"I6","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"PZ1","hex":"H6","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"PZ1","hex":"G6","front":{"east":-1,"south":-1},"reverse":false},{"type":"sighted","unit":"PZ1","hex":"F6"},{"type":"identified","unit":"PZ1"},{"type":"entered","unit":"PZ1","hex":"F6","front":{"east":-1,"south":1},"reverse":false},{"type":"stopped","unit":"PZ1"},{"type":"sighted","unit":"LT1","hex":"A2"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"activated","platoon":"Panzers"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"PZ2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"PZ2","path":["J2","I3","H3"],"front":{"east":-1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"PZ1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"PZ1","path":["K6","J6","I6","H6","G6","F6"],"front":{"east":0,"south":2},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"stopped","who":"PZ1"}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":1,"hex":"A2","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":1,"hex":"F6","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":1,"unit":"PZ1"}},{"fact":{"scope":"hundred-yards","type":"moved","who":1,"path":["F6"],"front":{"east":-1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"stopped","who":1}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 21, '{"at":1798888989,"play":5589,"entries":[{"request":{"seat":"defender","kind":"orders","key":"a853ce5c-a4a2-4e76-90ec-5744b5b69fb5","digest":"330369d2341cf9f3"}},{"ruling":{"rules_version":2,"side":"defender","orders":["smoke M60 at A5 by LT1"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"mission","mortar":"M60","hex":"A5","smoke":true,"observer":"LT1","from":"A2"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 22, '{"at":1798888989,"play":5606,"entries":[{"request":{"seat":"defender","kind":"orders","key":"58fa3bef-7758-4226-a2a2-cb267155f74d","digest":"71752afbcc2e2cc5"}},{"ruling":{"rules_version":2,"side":"defender","orders":["fire GUN at 1"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"GUN","kind":"fire","from":"B1","path":[],"reverse":false,"halts":true,"cost":0,"allowance":2,"shots":[{"colour":"yellow","target":1,"from":"B1","hex":"F6","net":3,"enfilade":false,"enfilade_adds":0,"modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"},{"value":1,"reason":"ambush"}]}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 23, '{"at":1798888989,"play":5630,"entries":[{"request":{"seat":"defender","kind":"orders","key":"02fb647e-1ce8-431a-b519-072ced1d7e19","digest":"eebeb27c0d016b6a"}},{"ruling":{"rules_version":2,"side":"defender","orders":["withdraw DU1 A8"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"DU1","kind":"withdraw","from":"B8","path":["A8"],"reverse":false,"halts":true,"cost":0,"allowance":2,"trials":[{"test":"withdrawal","modifier":0,"up_to":6}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 24, '{"at":1798888989,"play":5654,"entries":[{"request":{"seat":"defender","kind":"orders","key":"d9ed64e2-c288-47e1-bb86-9a61fbdba082","digest":"8312299380be3b50"}},{"ruling":{"rules_version":2,"side":"defender","orders":["extend M60 to A5"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"extend","mortar":"M60","hex":"A5"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 25, '{"at":1798888989,"play":5685,"entries":[{"request":{"seat":"defender","kind":"orders","key":"013aec24-cb61-429a-aa5e-ec264bb9965a","digest":"936286cf4b223a72"}},{"ruling":{"rules_version":2,"side":"defender","orders":["withdraw BAZ E10 D10 C11"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"BAZ","kind":"withdraw","from":"F10","path":["E10","D10","C11"],"reverse":false,"halts":true,"cost":0,"allowance":2,"trials":[{"test":"withdrawal","modifier":0,"up_to":3}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 26, '{"at":1798888990,"play":5719,"entries":[{"request":{"seat":"defender","kind":"orders","key":"7f81a22c-e4ed-419c-89be-37a8947d2dd4","digest":"a215347fb52c2cc8"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move LT1 B2"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"LT1","kind":"maneuver","from":"A2","path":["B2"],"reverse":false,"halts":true,"cost":1,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 27, '{"at":1798888990,"play":5752,"entries":[{"request":{"seat":"defender","kind":"orders","key":"558d9c50-1ab5-443d-9967-523ccfbb9c1f","digest":"4815a0b588afdc6d"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"mortar-fired","mortar":"M60","hex":"A5","smoke":true,"extended":false,"roll":{"turn":1,"purpose":"accuracy","subject":"M60","count":0,"faces":10,"die":1}},{"type":"landed","mortar":"M60","burst":{"side":"defender","hex":"A5","primary":true,"smoke":true,"value":0,"net":0}},{"type":"landed","mortar":"M60","burst":{"side":"defender","hex":"A4","primary":false,"smoke":true,"value":0,"net":0}},{"type":"acted","unit":"GUN","left":"spent"},{"type":"sighted","unit":"GUN","hex":"B1"},{"type":"fired","firer":"GUN","targets":["PZ1"],"shot":{"colour":"yellow","target":1,"from":"B1","hex":"F6","net":3,"enfilade":false,"enfilade_adds":0,"modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"},{"value":1,"reason":"ambush"}]},"face_to_face":true},{"type":"acted","unit":"DU1","left":"spent"},{"type":"tested","unit":"DU1","trial":{"test":"withdrawal","modifier":0,"up_to":6},"roll":{"turn":1,"purpose":"withdrawal","subject":"DU1","count":0,"faces":10,"die":9},"in_public":false},{"type":"intended","side":"defender","plan":{"type":"extend","mortar":"M60","hex":"A5"}},{"type":"acted","unit":"BAZ","left":"spent"},{"type":"tested","unit":"BAZ","trial":{"test":"withdrawal","modifier":0,"up_to":3},"roll":{"turn":1,"purpose":"withdrawal","subject":"BAZ","count":0,"faces":10,"die":5},"in_public":false},{"type":"acted","unit":"LT1","left":"spent"},{"type":"identified","unit":"LT1"},{"type":"entered","unit":"LT1","hex":"B2","front":null,"reverse":false},{"type":"handed-over","side":"defender","passed":false},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":2,"hex":"B1","class":"gun","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":3,"enfilade":false,"firer":2,"from":"B1","targets":["PZ1"],"hex":"F6","modifiers":[]}}},{"fact":{"scope":"hundred-yards","type":"identified","contact":1,"unit":"LT1"}},{"fact":{"scope":"hundred-yards","type":"moved","who":1,"path":["B2"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"mortar-fired","mortar":"M60","hex":"A5","smoke":true,"die":1,"extended":false}},{"fact":{"scope":"hundred-yards","type":"landed","burst":{"side":"defender","hex":"A5","primary":true,"smoke":true,"value":0,"net":0}}},{"fact":{"scope":"hundred-yards","type":"landed","burst":{"side":"defender","hex":"A4","primary":false,"smoke":true,"value":0,"net":0}}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"GUN","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":3,"enfilade":false,"firer":"GUN","from":"B1","targets":[1],"hex":"F6","modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"},{"value":1,"reason":"ambush"}]}}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"DU1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"DU1","trial":{"test":"withdrawal","modifier":0,"up_to":6},"die":9}},{"fact":{"scope":"hundred-yards","type":"intended","plan":{"type":"extend","mortar":"M60","hex":"A5"}}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"BAZ","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"BAZ","trial":{"test":"withdrawal","modifier":0,"up_to":3},"die":5}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"LT1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"LT1","path":["B2"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":3,"enfilade":false,"firer":null,"from":"B1","targets":[],"hex":"F6","modifiers":[]}}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 28, '{"at":1798888990,"play":5764,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"0b6d2414-1f9e-4ec4-b559-cf5f1c5f46e2","digest":"e674dd57e24d4ebe"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["reverse HT3 K10 J10"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT3","kind":"maneuver","from":"K9","path":["K10","J10"],"reverse":true,"halts":false,"cost":2,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 29, '{"at":1798888990,"play":5788,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"972fe465-bbfc-4ea7-bb8f-037303dd1eb9","digest":"0d6abebe3ba42d92"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move HT2 J8 I8 H7"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT2","kind":"maneuver","from":"K9","path":["J8","I8","H7"],"reverse":false,"halts":false,"cost":4,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 30, '{"at":1798888990,"play":5834,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"b1e26d80-0440-4251-a096-f503fe3f3ef8","digest":"b8b7d53c1cae2660"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move HT1 K4 K5 J5"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT1","kind":"maneuver","from":"K3","path":["K4","K5","J5"],"reverse":false,"halts":false,"cost":4,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 31, '{"at":1798888990,"play":5865,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"052d5f1c-b0c5-4af3-af83-74e5d631b204","digest":"07fb891099f5727e"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"acted","unit":"HT3","left":"spent"},{"type":"sighted","unit":"HT3","hex":"K10"},{"type":"identified","unit":"HT3"},{"type":"entered","unit":"HT3","hex":"K10","front":{"east":0,"south":-2},"reverse":true},{"type":"entered","unit":"HT3","hex":"J10","front":{"east":1,"south":-1},"reverse":true},{"type":"acted","unit":"HT2","left":"spent"},{"type":"entered","unit":"HT2","hex":"J8","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"HT2","hex":"I8","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"HT2","hex":"H7","front":{"east":-1,"south":-1},"reverse":false},{"type":"acted","unit":"HT1","left":"spent"},{"type":"entered","unit":"HT1","hex":"K4","front":{"east":0,"south":2},"reverse":false},{"type":"entered","unit":"HT1","hex":"K5","front":{"east":0,"south":2},"reverse":false},{"type":"entered","unit":"HT1","hex":"J5","front":{"east":-1,"south":1},"reverse":false},{"type":"sighted","unit":"SQ1","hex":"A14"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT3","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT3","path":["K10","J10"],"front":{"east":0,"south":-2},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT2","path":["J8","I8","H7"],"front":{"east":-1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT1","path":["K4","K5","J5"],"front":{"east":0,"south":2},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":3,"hex":"A14","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":2,"hex":"K10","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":2,"unit":"HT3"}},{"fact":{"scope":"hundred-yards","type":"moved","who":2,"path":["K10","J10"],"front":{"east":0,"south":-2},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 32, '{"at":1798888990,"play":5875,"entries":[{"request":{"seat":"defender","kind":"orders","key":"36414f23-c92d-4bd9-a12f-bea70b5c7416","digest":"0541db3c0d1fdab1"}},{"ruling":{"rules_version":2,"side":"defender","orders":["deploy SQ1"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ1","kind":"deploy","from":"A14","path":[],"reverse":false,"halts":true,"cost":0,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 33, '{"at":1798888990,"play":5902,"entries":[{"request":{"seat":"defender","kind":"orders","key":"1412ea13-38a7-4800-9ab6-e7883530f93e","digest":"0f92b4ba40cbb220"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"acted","unit":"SQ1","left":"spent"},{"type":"reformed","how":"deployed","from":["SQ1"],"into":["SQ1A","SQ1B"],"in_public":false},{"type":"handed-over","side":"defender","passed":false},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"reformed","how":"deployed","from":[3],"into":[4,5]}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"SQ1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"reformed","how":"deployed","from":["SQ1"],"into":["SQ1A","SQ1B"]}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 34, '{"at":1798888990,"play":5911,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"3ae0a99d-a383-40f2-ae96-5a36d1ad0479","digest":"40901ad3658fcf22"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 35, '{"at":1798888990,"play":5923,"entries":[{"request":{"seat":"defender","kind":"orders","key":"f12728d9-e48f-4f89-bce1-15c7e67452dc","digest":"5ae2739cc57c44f8"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"cycle-ended"},{"type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 36, '{"at":1798888990,"play":5933,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"ab6077e8-f8e6-41a1-8290-8a87845a43c5","digest":"244ad7e7ca8c17e8"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"activated","side":"attacker","platoon":"Panzergrenadiers"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"activated","platoon":"Panzergrenadiers"}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 37, '{"at":1798888990,"play":5943,"entries":[{"request":{"seat":"defender","kind":"orders","key":"aed5c38c-80f8-499b-9c71-561f5a4b6300","digest":"16140c4866f58b13"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 68, '{"at":1798888990,"play":6647,"entries":[{"request":{"seat":"defender","kind":"orders","key":"10496412-5af7-4bf8-ad7f-23fa229bce80","digest":"2846d5ba1b8cee1d"}},{"ruling":{"rules_version":2,"side":"defender","orders":["extend M60 to H9"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"extend","mortar":"M60","hex":"H9"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 38, '{"at":1798888990,"play":5953,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"6307259b-d84c-4082-a6c9-ab4fc9793de0","digest":"a6d43a4f85b380d8"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"cycle-ended"},{"type":"fire-resolution"},{"type":"resolved","targets":["PZ1"],"strikes":[{"colour":"yellow","net":3,"enfilade":false,"roll":{"turn":1,"purpose":"fire","subject":"GUN","count":0,"faces":10,"die":8},"leader":0,"against":10,"in_public":true}],"effect":"destroyed"},{"type":"destroyed","unit":"PZ1","in_public":true},{"type":"lost","unit":"LT1"},{"type":"lost","unit":"GUN"},{"type":"tested","unit":"M60","trial":{"test":"extension","modifier":0,"up_to":4},"roll":{"turn":1,"purpose":"extension","subject":"M60","count":0,"faces":10,"die":5},"in_public":false},{"type":"mortar-changed","mortar":"M60","status":"resting"},{"type":"time-lapse","roll":{"turn":1,"purpose":"time-lapse","subject":"turn","count":0,"faces":10,"die":4},"minutes":3},{"type":"cleaned-up","halted":[],"concealed":["LT1"]},{"type":"turn-began","turn":2,"initiative":"attacker","rolls":[{"turn":2,"purpose":"initiative","subject":"attacker","count":0,"faces":10,"die":10},{"turn":2,"purpose":"initiative","subject":"defender","count":0,"faces":10,"die":4}],"forfeited":false},{"type":"lucky","side":"attacker","fortune":"sniper","roll":{"turn":2,"purpose":"event","subject":"attacker","count":0,"faces":10,"die":1}},{"type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":["PZ1"],"hex":"F6","rolls":[{"colour":"yellow","net":3,"enfilade":false,"die":8,"leader":0,"against":10}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"PZ1","side":"attacker","hex":"F6"},"contact":null}},{"fact":{"scope":"hundred-yards","type":"lost","contact":1}},{"fact":{"scope":"hundred-yards","type":"lost","contact":2}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":3}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":10,"modifier":2},"defender":{"die":4,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"lucky","fortune":"sniper","die":1}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[1],"hex":"F6","rolls":[{"colour":"yellow","net":3,"enfilade":false,"die":8,"leader":0,"against":10}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"PZ1","side":"attacker","hex":"F6"},"contact":1}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"M60","trial":{"test":"extension","modifier":0,"up_to":4},"die":5}},{"fact":{"scope":"hundred-yards","type":"mortar-changed","mortar":"M60","status":"resting"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":3}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":10,"modifier":2},"defender":{"die":4,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[],"hex":"F6","rolls":[{"colour":"yellow","net":3,"enfilade":false,"die":8,"leader":0,"against":null}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"PZ1","side":"attacker","hex":"F6"},"contact":null}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":3}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":10,"modifier":2},"defender":{"die":4,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":2}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 39, '{"at":1798888990,"play":6002,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"290816fd-e3d5-4054-9531-2b01e0b3c960","digest":"63773cfc2eb53cb4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move HT1 I6 H6 G7 F7 E7 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT1","kind":"maneuver","from":"J5","path":["I6","H6","G7","F7","E7"],"reverse":false,"halts":true,"cost":5,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 40, '{"at":1798888990,"play":6037,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"5bb6d8de-db50-40b0-b0c9-8e7ee44bf8e4","digest":"86a2808ab12ed19c"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["reverse HT2 G7 F7 E7 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT2","kind":"maneuver","from":"H7","path":["G7","F7","E7"],"reverse":true,"halts":true,"cost":3,"allowance":3}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 41, '{"at":1798888990,"play":6066,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"d58ee10f-2bc2-4d09-8760-5baddee798aa","digest":"003e94f8f787e94f"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move HT3 I11 H11 G12"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"HT3","kind":"maneuver","from":"J10","path":["I11","H11","G12"],"reverse":false,"halts":false,"cost":3,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 42, '{"at":1798888990,"play":6089,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"27deb07f-e6b6-450f-a22a-592e27ae89e5","digest":"3d62d01d62735f99"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["unload ZF"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"ZF","kind":"unload","from":"E7","path":[],"reverse":false,"halts":true,"cost":0,"allowance":3,"vehicle":"HT1"}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 43, '{"at":1798888990,"play":6128,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"149adb2f-776b-490e-b112-ecb67b3891cf","digest":"65082f5cf4f245b5"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["unload GR1"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"GR1","kind":"unload","from":"E7","path":[],"reverse":false,"halts":true,"cost":0,"allowance":3,"vehicle":"HT1"}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 44, '{"at":1798888990,"play":6152,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"c0435c65-e9f4-488a-9b23-d1c1afe4317a","digest":"de483893638fd11d"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"activated","side":"attacker","platoon":"Panzergrenadiers"},{"type":"acted","unit":"HT1","left":"spent"},{"type":"entered","unit":"HT1","hex":"I6","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"HT1","hex":"H6","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"HT1","hex":"G7","front":{"east":-1,"south":1},"reverse":false},{"type":"sighted","unit":"HT1","hex":"F7"},{"type":"identified","unit":"HT1"},{"type":"entered","unit":"HT1","hex":"F7","front":{"east":-1,"south":1},"reverse":false},{"type":"lost","unit":"HT1"},{"type":"entered","unit":"HT1","hex":"E7","front":{"east":-1,"south":-1},"reverse":false},{"type":"stopped","unit":"HT1"},{"type":"acted","unit":"HT2","left":"spent"},{"type":"entered","unit":"HT2","hex":"G7","front":{"east":1,"south":1},"reverse":true},{"type":"sighted","unit":"HT2","hex":"F7"},{"type":"identified","unit":"HT2"},{"type":"entered","unit":"HT2","hex":"F7","front":{"east":1,"south":-1},"reverse":true},{"type":"lost","unit":"HT2"},{"type":"entered","unit":"HT2","hex":"E7","front":{"east":1,"south":1},"reverse":true},{"type":"stopped","unit":"HT2"},{"type":"acted","unit":"HT3","left":"spent"},{"type":"entered","unit":"HT3","hex":"I11","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"HT3","hex":"H11","front":{"east":-1,"south":1},"reverse":false},{"type":"entered","unit":"HT3","hex":"G12","front":{"east":-1,"south":1},"reverse":false},{"type":"acted","unit":"ZF","left":"spent"},{"type":"unloaded","unit":"ZF","vehicle":"HT1"},{"type":"acted","unit":"GR1","left":"spent"},{"type":"unloaded","unit":"GR1","vehicle":"HT1"},{"type":"sighted","unit":"DU1","hex":"B8"},{"type":"sighted","unit":"BAZ","hex":"F10"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"activated","platoon":"Panzergrenadiers"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT1","path":["I6","H6","G7","F7","E7"],"front":{"east":-1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"stopped","who":"HT1"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT2","path":["G7","F7","E7"],"front":{"east":1,"south":1},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"stopped","who":"HT2"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"HT3","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"HT3","path":["I11","H11","G12"],"front":{"east":-1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"ZF","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"unloaded","who":"ZF","vehicle":"HT1","riders":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"GR1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"unloaded","who":"GR1","vehicle":"HT1","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":6,"hex":"B8","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":7,"hex":"F10","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":3,"hex":"F7","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":3,"unit":"HT1"}},{"fact":{"scope":"hundred-yards","type":"moved","who":3,"path":["F7"],"front":{"east":-1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"lost","contact":3}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":4,"hex":"F7","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":4,"unit":"HT2"}},{"fact":{"scope":"hundred-yards","type":"moved","who":4,"path":["F7"],"front":{"east":1,"south":-1},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"lost","contact":4}},{"fact":{"scope":"hundred-yards","type":"moved","who":2,"path":["I11","H11","G12"],"front":{"east":-1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 45, '{"at":1798888990,"play":6161,"entries":[{"request":{"seat":"defender","kind":"orders","key":"bfe1d1cc-965c-4002-9ee6-774a708196a0","digest":"a7f889c955a64402"}},{"ruling":{"rules_version":2,"side":"defender","orders":["fire BAZ at 2 from G11"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"BAZ","kind":"fire","from":"F10","path":["G11"],"reverse":false,"halts":true,"cost":1,"allowance":2,"shots":[{"colour":"yellow","target":2,"from":"G11","hex":"G12","net":2,"enfilade":true,"enfilade_adds":0,"modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"}]}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 46, '{"at":1798888990,"play":6180,"entries":[{"request":{"seat":"defender","kind":"orders","key":"6e105497-d6c5-4ebd-b0a6-8bebb1b4f63f","digest":"bc722a01973ea5b8"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move LT1 A2"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"LT1","kind":"maneuver","from":"B2","path":["A2"],"reverse":false,"halts":true,"cost":1.5,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 47, '{"at":1798888990,"play":6209,"entries":[{"request":{"seat":"defender","kind":"orders","key":"08e804f0-cdde-467d-a29b-4584339ee8a1","digest":"bced3c6441123cd1"}},{"ruling":{"rules_version":2,"side":"defender","orders":["withdraw DU1 A9"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"DU1","kind":"withdraw","from":"B8","path":["A9"],"reverse":false,"halts":true,"cost":0,"allowance":2,"trials":[{"test":"withdrawal","modifier":0,"up_to":6}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 48, '{"at":1798888990,"play":6228,"entries":[{"request":{"seat":"defender","kind":"orders","key":"76aa1fd3-a554-4e4c-9d5d-cd95d364acbc","digest":"ce5de94abf8ccf9f"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move SQ1A A13 A12"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ1A","kind":"maneuver","from":"A14","path":["A13","A12"],"reverse":false,"halts":true,"cost":2,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 49, '{"at":1798888990,"play":6260,"entries":[{"request":{"seat":"defender","kind":"orders","key":"65855d44-2357-4a33-9450-fe10ee4791e6","digest":"e5cdc52d29acc425"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"acted","unit":"BAZ","left":"spent"},{"type":"identified","unit":"BAZ"},{"type":"entered","unit":"BAZ","hex":"G11","front":null,"reverse":false},{"type":"fired","firer":"BAZ","targets":["HT3"],"shot":{"colour":"yellow","target":2,"from":"G11","hex":"G12","net":2,"enfilade":true,"enfilade_adds":0,"modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"}]},"face_to_face":true},{"type":"acted","unit":"LT1","left":"spent"},{"type":"entered","unit":"LT1","hex":"A2","front":null,"reverse":false},{"type":"acted","unit":"DU1","left":"spent"},{"type":"tested","unit":"DU1","trial":{"test":"withdrawal","modifier":0,"up_to":6},"roll":{"turn":2,"purpose":"withdrawal","subject":"DU1","count":0,"faces":10,"die":5},"in_public":false},{"type":"unmasked","unit":"DU1","by":["HT3"]},{"type":"entered","unit":"DU1","hex":"A9","front":null,"reverse":false},{"type":"acted","unit":"SQ1A","left":"spent"},{"type":"identified","unit":"SQ1A"},{"type":"entered","unit":"SQ1A","hex":"A13","front":null,"reverse":false},{"type":"entered","unit":"SQ1A","hex":"A12","front":null,"reverse":false},{"type":"destroyed","unit":"DU1","in_public":false},{"type":"handed-over","side":"defender","passed":false},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"identified","contact":7,"unit":"BAZ"}},{"fact":{"scope":"hundred-yards","type":"moved","who":7,"path":["G11"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":2,"enfilade":true,"firer":7,"from":"G11","targets":["HT3"],"hex":"G12","modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"}]}}},{"fact":{"scope":"hundred-yards","type":"vanished","who":6}},{"fact":{"scope":"hundred-yards","type":"identified","contact":4,"unit":"SQ1A"}},{"fact":{"scope":"hundred-yards","type":"moved","who":4,"path":["A13","A12"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"BAZ","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"BAZ","path":["G11"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":2,"enfilade":true,"firer":"BAZ","from":"G11","targets":[2],"hex":"G12","modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"}]}}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"LT1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"LT1","path":["A2"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"DU1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"DU1","trial":{"test":"withdrawal","modifier":0,"up_to":6},"die":5}},{"fact":{"scope":"hundred-yards","type":"moved","who":"DU1","path":["A9"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"SQ1A","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"SQ1A","path":["A13","A12"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"vanished","who":"DU1"}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":2,"enfilade":true,"firer":null,"from":"G11","targets":[],"hex":"G12","modifiers":[]}}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 50, '{"at":1798888990,"play":6273,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"63f211ee-c632-4d94-8c7f-9850c61c3ad1","digest":"b5af3c76e20a10cd"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move PZ2 G3 F2 E2"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"PZ2","kind":"maneuver","from":"H3","path":["G3","F2","E2"],"reverse":false,"halts":false,"cost":3,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 51, '{"at":1798888990,"play":6306,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"504282ee-ff9b-42fb-aa95-9da22f9c0d68","digest":"8ed70db7a011a7ed"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"acted","unit":"PZ2","left":"spent"},{"type":"sighted","unit":"PZ2","hex":"G3"},{"type":"identified","unit":"PZ2"},{"type":"entered","unit":"PZ2","hex":"G3","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"PZ2","hex":"F2","front":{"east":-1,"south":-1},"reverse":false},{"type":"entered","unit":"PZ2","hex":"E2","front":{"east":-1,"south":-1},"reverse":false},{"type":"sighted","unit":"LT1","hex":"A2"},{"type":"sighted","unit":"SQ2","hex":"A4"},{"type":"sighted","unit":"GUN","hex":"B1"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"PZ2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"PZ2","path":["G3","F2","E2"],"front":{"east":-1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":8,"hex":"A2","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":9,"hex":"A4","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":10,"hex":"B1","class":"gun","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":5,"hex":"G3","class":"vehicle","motion":"moving","condition":"good","riders":true}},{"fact":{"scope":"hundred-yards","type":"identified","contact":5,"unit":"PZ2"}},{"fact":{"scope":"hundred-yards","type":"moved","who":5,"path":["G3","F2","E2"],"front":{"east":-1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 52, '{"at":1798888990,"play":6320,"entries":[{"request":{"seat":"defender","kind":"orders","key":"791f9e5f-44ff-4367-a3ea-edc3e6464664","digest":"254a5d88049cc447"}},{"ruling":{"rules_version":2,"side":"defender","orders":["deploy SQ2 B3"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ2","kind":"deploy","from":"A4","path":["B3"],"reverse":false,"halts":true,"cost":1,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 53, '{"at":1798888990,"play":6347,"entries":[{"request":{"seat":"defender","kind":"orders","key":"035a1a25-0bc8-4dcc-8b91-bd87bfee96e8","digest":"092c22d836cfc6c0"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move SQ2A B2"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ2A","kind":"maneuver","from":"B3","path":["B2"],"reverse":false,"halts":true,"cost":2,"allowance":2}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 54, '{"at":1798888990,"play":6371,"entries":[{"request":{"seat":"defender","kind":"orders","key":"c7ad31ef-879e-4bcd-b94b-5e6c4094eef2","digest":"750a9c1a63187e9b"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"acted","unit":"SQ2","left":"spent"},{"type":"identified","unit":"SQ2"},{"type":"entered","unit":"SQ2","hex":"B3","front":null,"reverse":false},{"type":"reformed","how":"deployed","from":["SQ2"],"into":["SQ2A","SQ2B"],"in_public":false},{"type":"acted","unit":"SQ2A","left":"spent"},{"type":"entered","unit":"SQ2A","hex":"B2","front":null,"reverse":false},{"type":"handed-over","side":"defender","passed":false},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"identified","contact":9,"unit":"SQ2"}},{"fact":{"scope":"hundred-yards","type":"moved","who":9,"path":["B3"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"reformed","how":"deployed","from":[9],"into":[11,12]}},{"fact":{"scope":"hundred-yards","type":"identified","contact":11,"unit":"SQ2A"}},{"fact":{"scope":"hundred-yards","type":"identified","contact":12,"unit":"SQ2B"}},{"fact":{"scope":"hundred-yards","type":"moved","who":11,"path":["B2"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"SQ2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"SQ2","path":["B3"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"reformed","how":"deployed","from":["SQ2"],"into":["SQ2A","SQ2B"]}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"SQ2A","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"SQ2A","path":["B2"],"front":null,"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 55, '{"at":1798888990,"play":6381,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"6d1ca66a-c9af-46a1-a035-0f1e6ed302a5","digest":"cb79e005c6f5866c"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 56, '{"at":1798888990,"play":6392,"entries":[{"request":{"seat":"defender","kind":"orders","key":"aed61da4-a409-4f64-8371-a97574c1e62f","digest":"93bdec107d8eee00"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"cycle-ended"},{"type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":2,"of":2}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 57, '{"at":1798888990,"play":6403,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"8d5ed7e0-abbb-4d55-a169-d6c4ae6c37eb","digest":"e5cdc52d29acc425"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"activated","side":"attacker","platoon":"Panzers"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"activated","platoon":"Panzers"}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 58, '{"at":1798888990,"play":6415,"entries":[{"request":{"seat":"defender","kind":"orders","key":"0cd3bc5f-b017-440a-bdc6-e28ff6ad7c97","digest":"8d370ab5b60c8344"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 59, '{"at":1798888990,"play":6424,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"0974ca4c-6f7a-4f29-89e9-83343a11b66b","digest":"1d0dc515ba276ed4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["unload GR2"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"GR2","kind":"unload","from":"E7","path":[],"reverse":false,"halts":true,"cost":0,"allowance":2,"vehicle":"HT2"}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 60, '{"at":1798888990,"play":6464,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"4e2c3582-45c0-44b3-a29c-2cb1f2540c83","digest":"8d27853c62527014"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"acted","unit":"GR2","left":"spent"},{"type":"unloaded","unit":"GR2","vehicle":"HT2"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"GR2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"unloaded","who":"GR2","vehicle":"HT2","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 61, '{"at":1798888990,"play":6477,"entries":[{"request":{"seat":"defender","kind":"orders","key":"77420122-d063-48a1-b26d-395891d1c892","digest":"936404dd5df8922a"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 62, '{"at":1798888990,"play":6488,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"d350e6ce-2006-4c6c-ba40-fc65a5b967cd","digest":"a911eb5438362e77"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"cycle-ended"},{"type":"fire-resolution"},{"type":"resolved","targets":["HT3"],"strikes":[{"colour":"yellow","net":2,"enfilade":true,"roll":{"turn":2,"purpose":"fire","subject":"BAZ","count":0,"faces":10,"die":6},"leader":0,"against":4,"in_public":true}],"effect":"destroyed"},{"type":"sighted","unit":"GR3","hex":"G12"},{"type":"identified","unit":"GR3"},{"type":"unloaded","unit":"GR3","vehicle":"HT3"},{"type":"destroyed","unit":"HT3","in_public":true},{"type":"became","unit":"GR3","condition":"disrupted","in_public":true},{"type":"tested","unit":"GR3","trial":{"test":"cohesion","modifier":0,"up_to":6},"roll":{"turn":2,"purpose":"cohesion","subject":"GR3","count":0,"faces":10,"die":1},"in_public":false},{"type":"tested","unit":"M60","trial":{"test":"readiness","modifier":0,"up_to":4},"roll":{"turn":2,"purpose":"readiness","subject":"M60","count":0,"faces":10,"die":1},"in_public":false},{"type":"mortar-changed","mortar":"M60","status":"ready"},{"type":"time-lapse","roll":{"turn":2,"purpose":"time-lapse","subject":"turn","count":0,"faces":10,"die":4},"minutes":3},{"type":"cleaned-up","halted":[],"concealed":["HT1","HT2"]},{"type":"turn-began","turn":3,"initiative":"defender","rolls":[{"turn":3,"purpose":"initiative","subject":"attacker","count":0,"faces":10,"die":1},{"turn":3,"purpose":"initiative","subject":"defender","count":0,"faces":10,"die":10}],"forfeited":false},{"type":"lucky","side":"attacker","fortune":"scout","roll":null},{"type":"identified","unit":"GUN"},{"type":"lucky","side":"defender","fortune":"sniper","roll":{"turn":3,"purpose":"event","subject":"defender","count":0,"faces":10,"die":1}},{"type":"sniped","unit":"GR3"},{"type":"tested","unit":"GR3","trial":{"test":"cohesion","modifier":0,"up_to":6},"roll":{"turn":3,"purpose":"cohesion","subject":"GR3","count":0,"faces":10,"die":5},"in_public":false},{"type":"cycle-began","side":"defender","cycle":{"number":1,"of":1}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":["HT3"],"hex":"G12","rolls":[{"colour":"yellow","net":2,"enfilade":true,"die":6,"leader":0,"against":4}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"unloaded","who":"GR3","vehicle":"HT3","riders":false}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"HT3","side":"attacker","hex":"G12"},"contact":null}},{"fact":{"scope":"hundred-yards","type":"became","who":"GR3","condition":"disrupted"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"GR3","trial":{"test":"cohesion","modifier":0,"up_to":6},"die":1}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":6}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":3,"initiative":"defender","rolls":{"attacker":{"die":1,"modifier":2},"defender":{"die":10,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"lucky","fortune":"scout","die":null}},{"fact":{"scope":"hundred-yards","type":"identified","contact":10,"unit":"GUN"}},{"fact":{"scope":"hundred-yards","type":"sniped","unit":"GR3"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"GR3","trial":{"test":"cohesion","modifier":0,"up_to":6},"die":5}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"defender","cycle":{"number":1,"of":1}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[2],"hex":"G12","rolls":[{"colour":"yellow","net":2,"enfilade":true,"die":6,"leader":0,"against":4}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":6,"hex":"G12","class":"foot","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":6,"unit":"GR3"}},{"fact":{"scope":"hundred-yards","type":"unloaded","who":6,"vehicle":2,"riders":false}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"HT3","side":"attacker","hex":"G12"},"contact":2}},{"fact":{"scope":"hundred-yards","type":"became","who":6,"condition":"disrupted"}},{"fact":{"scope":"hundred-yards","type":"tested","unit":"M60","trial":{"test":"readiness","modifier":0,"up_to":4},"die":1}},{"fact":{"scope":"hundred-yards","type":"mortar-changed","mortar":"M60","status":"ready"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":6}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":3,"initiative":"defender","rolls":{"attacker":{"die":1,"modifier":2},"defender":{"die":10,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"lucky","fortune":"sniper","die":1}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"defender","cycle":{"number":1,"of":1}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[],"hex":"G12","rolls":[{"colour":"yellow","net":2,"enfilade":true,"die":6,"leader":0,"against":null}],"effect":"destroyed"}},{"fact":{"scope":"hundred-yards","type":"wrecked","wreck":{"unit":"HT3","side":"attacker","hex":"G12"},"contact":null}},{"fact":{"scope":"hundred-yards","type":"became","who":"GR3","condition":"disrupted"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":4,"minutes":3,"elapsed":6}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":3,"initiative":"defender","rolls":{"attacker":{"die":1,"modifier":2},"defender":{"die":10,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"defender","cycle":{"number":1,"of":1}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 63, '{"at":1798888990,"play":6506,"entries":[{"request":{"seat":"defender","kind":"orders","key":"95ed3636-d310-4b1b-9f21-ab5186702919","digest":"f1fae3548d378df4"}},{"ruling":{"rules_version":2,"side":"defender","orders":["withdraw BAZ F10 E10 D10"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"BAZ","kind":"withdraw","from":"G11","path":["F10","E10","D10"],"reverse":false,"halts":true,"cost":0,"allowance":3}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 64, '{"at":1798888990,"play":6533,"entries":[{"request":{"seat":"defender","kind":"orders","key":"c6ae9f09-f554-4815-843b-57e2d6a92599","digest":"7ff20f8a8e6deee6"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move LT1 B1"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"LT1","kind":"maneuver","from":"A2","path":["B1"],"reverse":false,"halts":true,"cost":1.5,"allowance":3}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 65, '{"at":1798888990,"play":6561,"entries":[{"request":{"seat":"defender","kind":"orders","key":"40643204-5e4c-4007-8482-50f2f5b008b7","digest":"aff68db6389ef468"}},{"ruling":{"rules_version":2,"side":"defender","orders":["mortar M60 at F9 by SQ1A"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"mission","mortar":"M60","hex":"F9","smoke":false,"observer":"SQ1A","from":"A12"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 66, '{"at":1798888990,"play":6595,"entries":[{"request":{"seat":"defender","kind":"orders","key":"787b988e-e1cc-4e04-ad87-0c964207cb3c","digest":"aaa4d402c27d40db"}},{"ruling":{"rules_version":2,"side":"defender","orders":["fire GUN at 5"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"GUN","kind":"fire","from":"B1","path":[],"reverse":false,"halts":true,"cost":0,"allowance":3,"shots":[{"colour":"yellow","target":5,"from":"B1","hex":"E2","net":2,"enfilade":false,"enfilade_adds":0,"modifiers":[{"value":3,"reason":"ATV"},{"value":-1,"reason":"moving target"}]}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 69, '{"at":1798888990,"play":6678,"entries":[{"request":{"seat":"defender","kind":"orders","key":"6501d302-a5da-4c62-85ff-9e698f3f525a","digest":"5d672f9091daa378"}},{"ruling":{"rules_version":2,"side":"defender","orders":["withdraw SQ2A A3"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ2A","kind":"withdraw","from":"B2","path":["A3"],"reverse":false,"halts":true,"cost":0,"allowance":3}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 70, '{"at":1798888991,"play":6712,"entries":[{"request":{"seat":"defender","kind":"orders","key":"63ce2faa-117d-402d-a027-4610891f13cf","digest":"08e0d972d73a95ee"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move SQ1B A13"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"SQ1B","kind":"maneuver","from":"A14","path":["A13"],"reverse":false,"halts":true,"cost":1,"allowance":3}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 1, '{"at":1798888991,"play":6786,"entries":[{"pace":{"clock":null,"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888991,"token":"5d494186741f597ef1e6345610490b65eba285c2a6c6cecc8590c6cf188cd9b2"},"nonce":""}]},{"seat":["defender",{"type":"invited","code":"84f24fe89d22d0816e727aa030967520bdf5c6904c22aea66583922942e8ceba"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 2, '{"at":1798888991,"play":6786,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place P3 H13","place P4 H12"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P3","hex":"H13"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P4","hex":"H12"}}}],"spectators":[]}}},{"note-to":[{"side":"defender"},"secrets-drawn"]}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 3, '{"at":1798888991,"play":6790,"entries":[{"note":{"seated":"defender"}},{"seat":["defender",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888991,"token":"53954157229b733ddac6105838a86f40fe37bca27a7b819094a8ea6069b62d61"},"nonce":"the joiner''s"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 4, '{"at":1798888991,"play":6822,"entries":[{"request":{"seat":"defender","kind":"chat","key":"6c664ba9-2816-4d99-99c2-98014acce6e3","digest":"575503ee66b00aeb"}},{"note":{"chat":["defender","Good luck"]}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 5, '{"at":1798888991,"play":6895,"entries":[{"request":{"seat":"defender","kind":"orders","key":"b9333156-2848-4381-b690-f11542faec62","digest":"235a4c546b387b47"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place P4 H8"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P4","hex":"H8"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 6, '{"at":1798888991,"play":6948,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"a9acad71-b346-490c-b051-7e178f2f3c66","digest":"be75bbebe1365b9f"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place S3 B5"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"S3","hex":"B5"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 7, '{"at":1798888991,"play":6989,"entries":[{"request":{"seat":"defender","kind":"orders","key":"320619ce-6b85-412e-8ac6-545df8852a56","digest":"e7938a0f31b52113"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place P3 H3"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P3","hex":"H3"}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 8, '{"at":1798888991,"play":7018,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"7197850c-cc9f-4638-84cf-29a8f8ab8db7","digest":"e97a794a80bbf32b"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place S5 A3"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"S5","hex":"A3"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 9, '{"at":1798888991,"play":7059,"entries":[{"request":{"seat":"defender","kind":"orders","key":"fb595630-2595-4c60-9bb3-f7733ef547b1","digest":"620692ebbc62b1a6"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"placed","unit":"P4","hex":"H8","aboard":null,"hidden":true},{"type":"placed","unit":"P3","hex":"H3","aboard":null,"hidden":true},{"type":"set-up","side":"defender"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"placed","unit":"P4","hex":"H8"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"P3","hex":"H3"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 10, '{"at":1798888991,"play":7071,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"11d1b325-1911-493e-888f-404b0c2af45f","digest":"f7986a8c9e37faa1"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place S4 A9"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"S4","hex":"A9"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 11, '{"at":1798888991,"play":7101,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"be5093f9-d954-4a5e-a666-3504c296e94e","digest":"f8936f5a473dfc77"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place S2 B1"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"S2","hex":"B1"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 12, '{"at":1798888991,"play":7123,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"1d0c437c-0b56-421b-9b99-598b0d22b04e","digest":"7be328d75455e0e4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["place S1 B10"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"S1","hex":"B10"}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 13, '{"at":1798888991,"play":7155,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"cc9d17e0-375e-429f-84b2-daa8e98bf279","digest":"091ded46346be69a"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"placed","unit":"S3","hex":"B5","aboard":null,"hidden":false},{"type":"placed","unit":"S5","hex":"A3","aboard":null,"hidden":false},{"type":"placed","unit":"S4","hex":"A9","aboard":null,"hidden":false},{"type":"placed","unit":"S2","hex":"B1","aboard":null,"hidden":false},{"type":"placed","unit":"S1","hex":"B10","aboard":null,"hidden":false},{"type":"set-up","side":"attacker"},{"type":"sighted","unit":"S5","hex":"A3"},{"type":"sighted","unit":"S4","hex":"A9"},{"type":"sighted","unit":"S2","hex":"B1"},{"type":"sighted","unit":"S3","hex":"B5"},{"type":"sighted","unit":"S1","hex":"B10"},{"type":"turn-began","turn":1,"initiative":"attacker","rolls":[],"forfeited":false},{"type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"placed","unit":"S3","hex":"B5"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S5","hex":"A3"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S4","hex":"A9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S2","hex":"B1"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S1","hex":"B10"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":1,"hex":"A3","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":2,"hex":"A9","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":3,"hex":"B1","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":4,"hex":"B5","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":5,"hex":"B10","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 14, '{"at":1798888991,"play":7199,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"b9ef1151-a35f-41bf-8883-bea0471c20e7","digest":"9cf6c976a6e29458"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S1 C11 D11"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S1","kind":"maneuver","from":"B10","path":["C11","D11"],"reverse":false,"halts":false,"cost":3,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 15, '{"at":1798888991,"play":7236,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"d07e19fd-a80b-449e-86c7-039860f2f05d","digest":"988d92576535a4aa"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S2 B2 B3 A4 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S2","kind":"maneuver","from":"B1","path":["B2","B3","A4"],"reverse":false,"halts":true,"cost":3,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 16, '{"at":1798888991,"play":7271,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"afab8863-1b24-49b9-a505-057baa98a2b5","digest":"eaec44aead3f2416"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S3 C5 D4 E4"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S3","kind":"maneuver","from":"B5","path":["C5","D4","E4"],"reverse":false,"halts":false,"cost":4,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 17, '{"at":1798888991,"play":7304,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"b4bf6830-d956-412d-95d4-2270d9379106","digest":"b6d645b2a5d0a572"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"activated","side":"attacker","platoon":"1st Tank Platoon"},{"type":"acted","unit":"S1","left":"spent"},{"type":"identified","unit":"S1"},{"type":"entered","unit":"S1","hex":"C11","front":{"east":1,"south":1},"reverse":false},{"type":"entered","unit":"S1","hex":"D11","front":{"east":1,"south":1},"reverse":false},{"type":"acted","unit":"S2","left":"spent"},{"type":"identified","unit":"S2"},{"type":"entered","unit":"S2","hex":"B2","front":{"east":0,"south":2},"reverse":false},{"type":"entered","unit":"S2","hex":"B3","front":{"east":0,"south":2},"reverse":false},{"type":"entered","unit":"S2","hex":"A4","front":{"east":-1,"south":1},"reverse":false},{"type":"stopped","unit":"S2"},{"type":"acted","unit":"S3","left":"spent"},{"type":"identified","unit":"S3"},{"type":"started","unit":"S3"},{"type":"entered","unit":"S3","hex":"C5","front":{"east":1,"south":-1},"reverse":false},{"type":"entered","unit":"S3","hex":"D4","front":{"east":1,"south":-1},"reverse":false},{"type":"entered","unit":"S3","hex":"E4","front":{"east":1,"south":-1},"reverse":false},{"type":"sighted","unit":"P3","hex":"H3"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"activated","platoon":"1st Tank Platoon"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"S1","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"S1","path":["C11","D11"],"front":{"east":1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"S2","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"S2","path":["B2","B3","A4"],"front":{"east":0,"south":2},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"stopped","who":"S2"}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"S3","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"started","who":"S3"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"S3","path":["C5","D4","E4"],"front":{"east":1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":1,"hex":"H3","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"identified","contact":5,"unit":"S1"}},{"fact":{"scope":"hundred-yards","type":"moved","who":5,"path":["C11","D11"],"front":{"east":1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":3,"unit":"S2"}},{"fact":{"scope":"hundred-yards","type":"moved","who":3,"path":["B2","B3","A4"],"front":{"east":0,"south":2},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"stopped","who":3}},{"fact":{"scope":"hundred-yards","type":"identified","contact":4,"unit":"S3"}},{"fact":{"scope":"hundred-yards","type":"started","who":4}},{"fact":{"scope":"hundred-yards","type":"moved","who":4,"path":["C5","D4","E4"],"front":{"east":1,"south":-1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 18, '{"at":1798888991,"play":7317,"entries":[{"request":{"seat":"defender","kind":"orders","key":"047d2562-8c5b-4852-b207-b4b77b88a147","digest":"25c9bba11128adb0"}},{"ruling":{"rules_version":2,"side":"defender","orders":["move P4 I9 J9 K10"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"P4","kind":"maneuver","from":"H8","path":["I9","J9","K10"],"reverse":false,"halts":false,"cost":4,"allowance":4}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 19, '{"at":1798888991,"play":7348,"entries":[{"request":{"seat":"defender","kind":"orders","key":"b068a778-1098-4e5b-8ef2-374e4c0120d7","digest":"29b553a8e3d95b2e"}},{"ruling":{"rules_version":2,"side":"defender","orders":["scoot P3 at 3 to I4 reverse"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"P3","kind":"shoot-and-scoot","from":"H3","path":["I4"],"reverse":true,"halts":false,"cost":2,"allowance":3,"shots":[{"colour":"yellow","target":3,"from":"H3","hex":"A4","net":1,"enfilade":true,"enfilade_adds":0,"modifiers":[{"value":4,"reason":"ATV"},{"value":-2,"reason":"Shoot & Scoot"},{"value":-1,"reason":"moving target"}]}]}}}}],"spectators":[]}}}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 20, '{"at":1798888991,"play":7365,"entries":[{"request":{"seat":"defender","kind":"orders","key":"dc0003de-bbe7-4fc4-ad43-a754171120d5","digest":"e1cb3c1ae49c1faa"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"acted","unit":"P4","left":"spent"},{"type":"sighted","unit":"P4","hex":"H8"},{"type":"identified","unit":"P4"},{"type":"started","unit":"P4"},{"type":"lost","unit":"P4"},{"type":"entered","unit":"P4","hex":"I9","front":{"east":1,"south":1},"reverse":false},{"type":"entered","unit":"P4","hex":"J9","front":{"east":1,"south":1},"reverse":false},{"type":"entered","unit":"P4","hex":"K10","front":{"east":1,"south":1},"reverse":false},{"type":"acted","unit":"P3","left":"spent"},{"type":"identified","unit":"P3"},{"type":"fired","firer":"P3","targets":["S2"],"shot":{"colour":"yellow","target":3,"from":"H3","hex":"A4","net":1,"enfilade":true,"enfilade_adds":0,"modifiers":[{"value":4,"reason":"ATV"},{"value":-2,"reason":"Shoot & Scoot"},{"value":-1,"reason":"moving target"}]},"face_to_face":true},{"type":"started","unit":"P3"},{"type":"entered","unit":"P3","hex":"I4","front":{"east":-1,"south":-1},"reverse":true},{"type":"lost","unit":"S4"},{"type":"handed-over","side":"defender","passed":false},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"sighted","contact":2,"hex":"H8","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"identified","contact":2,"unit":"P4"}},{"fact":{"scope":"hundred-yards","type":"started","who":2}},{"fact":{"scope":"hundred-yards","type":"lost","contact":2}},{"fact":{"scope":"hundred-yards","type":"identified","contact":1,"unit":"P3"}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":1,"enfilade":true,"firer":1,"from":"H3","targets":["S2"],"hex":"A4","modifiers":[{"value":4,"reason":"ATV"},{"value":-2,"reason":"Shoot & Scoot"},{"value":-1,"reason":"moving target"}]}}},{"fact":{"scope":"hundred-yards","type":"started","who":1}},{"fact":{"scope":"hundred-yards","type":"moved","who":1,"path":["I4"],"front":{"east":-1,"south":-1},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"P4","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"started","who":"P4"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"P4","path":["I9","J9","K10"],"front":{"east":1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"P3","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":1,"enfilade":true,"firer":"P3","from":"H3","targets":[3],"hex":"A4","modifiers":[{"value":4,"reason":"ATV"},{"value":-2,"reason":"Shoot & Scoot"},{"value":-1,"reason":"moving target"}]}}},{"fact":{"scope":"hundred-yards","type":"started","who":"P3"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"P3","path":["I4"],"front":{"east":-1,"south":-1},"reverse":true}},{"fact":{"scope":"hundred-yards","type":"lost","contact":2}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"fired","marker":{"side":"defender","colour":"yellow","net":1,"enfilade":true,"firer":null,"from":"H3","targets":[],"hex":"A4","modifiers":[]}}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 21, '{"at":1798888991,"play":7377,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"2b124e9e-3b39-4162-997a-d23913873897","digest":"da7f655949453631"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S5 B3 C4 D3 E3"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S5","kind":"maneuver","from":"A3","path":["B3","C4","D3","E3"],"reverse":false,"halts":false,"cost":4,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 22, '{"at":1798888991,"play":7406,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"89eaff31-ca94-4583-9380-2cdf445c3f27","digest":"a875729f0c92c978"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["start S4"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S4","kind":"maneuver","from":"A9","path":[],"reverse":false,"halts":false,"cost":1,"allowance":4}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 23, '{"at":1798888991,"play":7437,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"ca9e4bcf-7fcc-4e87-9812-a129cac0269f","digest":"07fb891099f5727e"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"acted","unit":"S5","left":"spent"},{"type":"identified","unit":"S5"},{"type":"entered","unit":"S5","hex":"B3","front":{"east":1,"south":1},"reverse":false},{"type":"entered","unit":"S5","hex":"C4","front":{"east":1,"south":1},"reverse":false},{"type":"entered","unit":"S5","hex":"D3","front":{"east":1,"south":-1},"reverse":false},{"type":"entered","unit":"S5","hex":"E3","front":{"east":1,"south":-1},"reverse":false},{"type":"acted","unit":"S4","left":"spent"},{"type":"started","unit":"S4"},{"type":"handed-over","side":"attacker","passed":false},{"type":"called","side":"defender","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"acted","unit":"S5","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"moved","who":"S5","path":["B3","C4","D3","E3"],"front":{"east":1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"acted","unit":"S4","left":"spent"}},{"fact":{"scope":"hundred-yards","type":"started","who":"S4"}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"identified","contact":1,"unit":"S5"}},{"fact":{"scope":"hundred-yards","type":"moved","who":1,"path":["B3","C4","D3","E3"],"front":{"east":1,"south":1},"reverse":false}},{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":false}},{"fact":{"scope":"hundred-yards","type":"called","side":"defender","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 24, '{"at":1798888991,"play":7447,"entries":[{"request":{"seat":"defender","kind":"orders","key":"25f6b159-74a0-490b-878b-bf1ac781251c","digest":"dd57db138eb875e0"}},{"ruling":{"rules_version":2,"side":"defender","orders":["done"],"events":[{"type":"handed-over","side":"defender","passed":true},{"type":"called","side":"attacker","call":"reaction"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"defender","passed":true}},{"fact":{"scope":"hundred-yards","type":"called","side":"attacker","call":"reaction"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 25, '{"at":1798888991,"play":7454,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"0296a57b-d0b8-43f1-9e9c-764216158555","digest":"40901ad3658fcf22"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"handed-over","side":"attacker","passed":true},{"type":"cycle-ended"},{"type":"fire-resolution"},{"type":"resolved","targets":["S2"],"strikes":[{"colour":"yellow","net":1,"enfilade":true,"roll":{"turn":1,"purpose":"fire","subject":"P3","count":0,"faces":10,"die":2},"leader":0,"against":7,"in_public":true}],"effect":"none"},{"type":"time-lapse","roll":{"turn":1,"purpose":"time-lapse","subject":"turn","count":0,"faces":10,"die":7},"minutes":4},{"type":"cleaned-up","halted":[],"concealed":["P4"]},{"type":"turn-began","turn":2,"initiative":"attacker","rolls":[{"turn":2,"purpose":"initiative","subject":"attacker","count":0,"faces":10,"die":6},{"turn":2,"purpose":"initiative","subject":"defender","count":0,"faces":10,"die":7}],"forfeited":false},{"type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":["S2"],"hex":"A4","rolls":[{"colour":"yellow","net":1,"enfilade":true,"die":2,"leader":0,"against":7}],"effect":"none"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":7,"minutes":4,"elapsed":4}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":6,"modifier":2},"defender":{"die":7,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[3],"hex":"A4","rolls":[{"colour":"yellow","net":1,"enfilade":true,"die":2,"leader":0,"against":7}],"effect":"none"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":7,"minutes":4,"elapsed":4}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":6,"modifier":2},"defender":{"die":7,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"handed-over","side":"attacker","passed":true}},{"fact":{"scope":"hundred-yards","type":"cycle-ended"}},{"fact":{"scope":"hundred-yards","type":"fire-resolution"}},{"fact":{"scope":"hundred-yards","type":"resolved","targets":[],"hex":"A4","rolls":[{"colour":"yellow","net":1,"enfilade":true,"die":2,"leader":0,"against":null}],"effect":"none"}},{"fact":{"scope":"hundred-yards","type":"time-lapse","die":7,"minutes":4,"elapsed":4}},{"fact":{"scope":"hundred-yards","type":"cleaned-up","halted":[]}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":2,"initiative":"attacker","rolls":{"attacker":{"die":6,"modifier":2},"defender":{"die":7,"modifier":0}},"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 26, '{"at":1798888991,"play":7494,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"eb3f651d-7034-426a-8414-55f7524091cd","digest":"95fcfbc68a8194ed"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["reverse S4 A8 B7 C7"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S4","kind":"maneuver","from":"A9","path":["A8","B7","C7"],"reverse":true,"halts":false,"cost":3,"allowance":3}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 27, '{"at":1798888991,"play":7534,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"80402f72-4a04-4d57-ad29-5d39e002704e","digest":"259f99a5d88c66c4"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S5 E4 E5 D5 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S5","kind":"maneuver","from":"E3","path":["E4","E5","D5"],"reverse":false,"halts":true,"cost":4,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 28, '{"at":1798888991,"play":7571,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"28cbffd7-af20-42c6-b68e-3d4b0167f783","digest":"57c3a41e6c684691"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["reverse S3 E3 E2 E1"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S3","kind":"maneuver","from":"E4","path":["E3","E2","E1"],"reverse":true,"halts":false,"cost":3,"allowance":3}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 29, '{"at":1798888991,"play":7599,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"82ff674a-c89a-4413-b478-dac38f2d7e4e","digest":"0c3925012d6d1b89"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S1 E12 F11 G12 H11 I11 stop"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S1","kind":"maneuver","from":"D11","path":["E12","F11","G12","H11","I11"],"reverse":false,"halts":true,"cost":5,"allowance":5}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 1, '{"at":1798888991,"play":7644,"entries":[{"pace":{"clock":{"bank":2592000000,"increment":86400000,"vacation":1209600000,"timeout":"loses"},"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888991,"token":"14fc5451836b8f35d9cef0a09e57c71bcce2c3d85f2788e42931391c667c63e2"},"nonce":"the creator''s"}]},{"seat":["defender",{"type":"invited","code":"f680b7d44b557a5f34243ed85256a48b32961cff6ab65d987ef109d0b323abfb"}]},{"note-to":[{"side":"attacker"},{"standing-changed":{"orders":["Pass if the enemy passes.","Pass unless there is a shot, or an assault is coming.","Retreat by the best ways."],"hasty":false}}]},{"standing":["attacker",{"orders":[{"order":"pass if he passes","text":"Pass if the enemy passes."},{"order":"pass unless I have a shot","text":"Pass unless there is a shot, or an assault is coming."},{"order":"retreat","text":"Retreat by the best ways."}],"hasty":false}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 2, '{"at":1798888991,"play":7644,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place P3 H8","place P4 H13"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P3","hex":"H8"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P4","hex":"H13"}}}],"spectators":[]}}},{"note-to":[{"side":"defender"},"secrets-drawn"]}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 3, '{"at":1798888991,"play":7648,"entries":[{"note":{"seated":"defender"}},{"seat":["defender",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888991,"token":"97ed634dca8150551ebb9ece8c355627f2da4171876a5c1dc7049f382ad859b1"},"nonce":"the joiner''s"}]},{"note-to":[{"side":"defender"},{"standing-changed":{"orders":["Pass if the enemy passes.","Pass unless there is a shot, or an assault is coming.","Retreat by the best ways."],"hasty":false}}]},{"standing":["defender",{"orders":[{"order":"pass if he passes","text":"Pass if the enemy passes."},{"order":"pass unless I have a shot","text":"Pass unless there is a shot, or an assault is coming."},{"order":"retreat","text":"Retreat by the best ways."}],"hasty":false}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 4, '{"at":1798888992,"play":7714,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"3d018693-d51b-4df0-9899-ba47a0eddf15","digest":"a3d4a01c4a75dc49"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["done"],"events":[{"type":"placed","unit":"S1","hex":"B5","aboard":null,"hidden":false},{"type":"placed","unit":"S2","hex":"B6","aboard":null,"hidden":false},{"type":"placed","unit":"S3","hex":"A9","aboard":null,"hidden":false},{"type":"placed","unit":"S4","hex":"A9","aboard":null,"hidden":false},{"type":"placed","unit":"S5","hex":"B3","aboard":null,"hidden":false},{"type":"set-up","side":"attacker"}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"placed","unit":"S1","hex":"B5"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S2","hex":"B6"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S3","hex":"A9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S4","hex":"A9"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"S5","hex":"B3"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}],"defender":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"attacker"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 5, '{"at":1798888992,"play":7754,"entries":[{"request":{"seat":"defender","kind":"orders","key":"2c599547-a8bb-4738-8a2e-ed8cf7b2c6c4","digest":"4f12b41de32da2eb"}},{"ruling":{"rules_version":2,"side":"defender","orders":["place P4 H8","place P3 H1","done"],"events":[{"type":"placed","unit":"P4","hex":"H8","aboard":null,"hidden":true},{"type":"placed","unit":"P3","hex":"H1","aboard":null,"hidden":true},{"type":"set-up","side":"defender"},{"type":"shuffled","units":["S3","S4"],"rolls":[{"turn":0,"purpose":"stacking","subject":"S3","count":0,"faces":255,"die":98},{"turn":0,"purpose":"stacking","subject":"S4","count":0,"faces":255,"die":218}]},{"type":"sighted","unit":"S3","hex":"A9"},{"type":"sighted","unit":"S4","hex":"A9"},{"type":"sighted","unit":"S5","hex":"B3"},{"type":"sighted","unit":"S1","hex":"B5"},{"type":"sighted","unit":"S2","hex":"B6"},{"type":"turn-began","turn":1,"initiative":"attacker","rolls":[],"forfeited":false},{"type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P4","hex":"H8"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P3","hex":"H1"}}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"P4","hex":"H8"}},{"fact":{"scope":"hundred-yards","type":"placed","unit":"P3","hex":"H1"}},{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":1,"hex":"A9","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":2,"hex":"A9","class":"vehicle","motion":"halted","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":3,"hex":"B3","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":4,"hex":"B5","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"sighted","contact":5,"hex":"B6","class":"vehicle","motion":"moving","condition":"good","riders":false}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}],"spectators":[{"fact":{"scope":"hundred-yards","type":"set-up","side":"defender"}},{"fact":{"scope":"hundred-yards","type":"turn-began","turn":1,"initiative":"attacker","rolls":null,"forfeited":false}},{"fact":{"scope":"hundred-yards","type":"cycle-began","side":"attacker","cycle":{"number":1,"of":1}}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 6, '{"at":1798888992,"play":7762,"entries":[{"request":{"seat":"attacker","kind":"standing","key":"d81508d9-4ab5-4384-8d88-a2737e9e505b","digest":"77229ce7891b4c37"}},{"note-to":[{"side":"attacker"},{"standing-changed":{"orders":["Pass if the enemy passes.","Pass unless there is a shot, or an assault is coming.","Retreat by the best ways.","Go in with every assault."],"hasty":false}}]},{"standing":["attacker",{"orders":[{"order":"pass if he passes","text":"Pass if the enemy passes."},{"order":"pass unless I have a shot","text":"Pass unless there is a shot, or an assault is coming."},{"order":"retreat","text":"Retreat by the best ways."},{"order":"never feint","text":"Go in with every assault."}],"hasty":false}]}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 7, '{"at":1798888992,"play":7795,"entries":[{"seat":["attacker",{"type":"subscribed"}]},{"note-to":[{"side":"attacker"},"notices-changed"]}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 8, '{"at":1798888992,"play":7861,"entries":[{"request":{"seat":"attacker","kind":"orders","key":"a9030b18-1583-4fa2-bea7-a2b45246fdc0","digest":"2f88704698749c3a"}},{"ruling":{"rules_version":2,"side":"attacker","orders":["move S5 C4 D4 E5 F5 G6"],"events":[],"reports":{"attacker":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"act","action":{"unit":"S5","kind":"maneuver","from":"B3","path":["C4","D4","E5","F5","G6"],"reverse":false,"halts":false,"cost":5,"allowance":6}}}}],"defender":[],"spectators":[]}}}]}', 'attacker', NULL);
INSERT INTO public.match_rows VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 9, '{"at":1798888992,"play":7865,"entries":[{"proposed":{"side":"defender","matter":"draw","agree":true}},{"note":{"proposal":["defender","offers","draw"]}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 7, '{"at":1798888992,"play":8168,"entries":[{"request":{"seat":"defender","kind":"orders","key":"049f9ced-122d-4889-9a75-48603a300caf","digest":"f36f31e6f50e7ad8"}},{"ruling":{"rules_version":2,"side":"defender","orders":["resign"],"events":[{"fact":{"type":"ended","outcome":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."}}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"unveiled"}},{"fact":{"scope":"bloody-ground","type":"ended","outcome":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."}}}],"defender":[{"fact":{"scope":"bloody-ground","type":"unveiled"}},{"fact":{"scope":"bloody-ground","type":"ended","outcome":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."}}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"unveiled"}},{"fact":{"scope":"bloody-ground","type":"ended","outcome":{"winner":"Normans","reason":"resignation","score":0,"text":"The Normans win: the English resigned."}}}]}}}]}', '', '\x28b52ffd60fa2c3d2b00ca43800b2250479b074818e04a13add5821fa393921ca8622c16bd249ac233fd2c9e919988140cab00af00ae0008439e7fa0f77d2a960fdfc950f71ecc66c85fd0934f825c3f16305349bce403f9118acb8b4300f9f65bae7ff0beb7f9eda59317a769acb2f069968599932210940f7f61feb2b4c119b222f2c25aa540369f67ea852cff76e5f376e904f2c12a35f269d8bea50b43be0cfd02e5b68754823ca972db3bb19a837ce7177cf5a9f0416ea106f9303bf202f2c1e9e2bc80fcde085e1040b6afd43b9f0f829083ace805c147bde71e9220dfe645eaad881cdedecdb972b6da72fe10a4235a2d694ea9e3fd92f393972901203490ef81bf7cf85da1061ff4e0136d180c1858fbcb641832a16914d7b6810f8103503bb04fe560a058261dccf6c16dc31d5c653203014c00d9d69795f202b2fcc26c831b85a9c8d9f7a562e935080d339d7c1afe7f29c9f71e8f7e463f5bc63bda0d67cddd8b8f211f6e99202fb577f2e81d4a3542e2110ff79226e35bfd224b7245f7c9d10ee7fefd48bb03451715d21dd6de4a115ff9105842af1f619bba8682320fed406cd2fb351a2c130b9ac054f8cc3fb4c1f271900db730bf5e7b1ac41664051fc454827ca02d4518bc2a8aaed71574412c4b7b821af225e4eb9ddcf989ff49e539aa7e8280fd85a90fe9e509f592477341917cb8c5f6e592b5d89c9124d78672bd8c8724ccf06748772f86ac78c8722a073ed73e63e02b738827a4bd45e9ef8d47d233d227cb507239232229595cb1a9eff450b38492ef6ea991160da1699aa5965a0722dfa566ad392326c833bcd54b4672a4d4fe782c3e3a927caaad25551f2a69fe68396bc7a471b0462a41a4f1e9a1b81843cb218dad631daa497752b7f209a751905f91f6d1f52f1019cba7328865a1954f43504711407e576442b9ad5c25413e3cbbf0d19895b9f52d43aadd320684d44ab22a12e412439642875d2a7d8fb29bab44c5855c46a3916419aa4564307f8d1473a752d3d84a6f5f3f84c37232b4160c85a47489d40380f9a09125434846444444822449920e704444a48c58070e93290d61178a7c155d2511955eb454d036fff8b31bbfeaf964597a3d8edc228907281b31cae3891ad0598cc485164c5821a277f53336d2dac7e5609d28b266e2bf338d779ae9ca9b3b1bcbf2344dd9444def897ba3e2428892c61d00e30086bef117efec120e981a4b254423ce9a9632d0aea2bc3bcd52e6dd529477a0acce2194373a932a5485a07a0b376a301249a7c36d0afc25a939719b0289483a296e93df794dc1d8d1f520398a743a7e9896039c1a3b4cc3034eab074f318010d560b0686b9050dfc166509a3f8d4f2dc29c94d5a93c021565c5a91c021564c429b10828a521243a4cf8a7e5a2f5ac507407d0b80381309368e2c0190664dc35820128d12b1035226ba68c0baffe3eab320da2cc205f443872178ec90cfd05b67537d6c0dbd2dd4b90114aac3c54f3f4f596e4cf039fe0691c0d281584508389093efa79c9259644add86d8d2f5316bea23df7e5874303d2c8182614ba07800d6c800d71f97e37e37047d165f1493109dec1a5fa54e9eafc7922addc4f3dc9a4a58373852128c33503d13b3abb127203878fe2725dbb249cc3bc07ad400c0592c14b26e81d3c34b6ac4c0461672766624d1db1decb923429d4342804b7253ce814d9eedf2f687c219a01136794c03b70cf2fa0fd59342860b6824e0de5397e32218347d5487c4cab53438a2d5e265429ce271cd139713d0707f1446783073e20f4320d50b485e2a47e6de0f9a08e96d900942690e6242f06237730f7c9b387ec14904790648ebe34d1d1c8be2e5a1b429bb8c899652fd6b4b50a84dea8de6d07d26872ae07d869599ba858354907187eaa2150bed585db6622e84b2b81ea4edee613d2859a2f9ff09492960a943d');
INSERT INTO public.match_rows VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', 1, '{"at":1798888992,"play":8180,"entries":[{"pace":{"clock":{"bank":604800000,"increment":86400000,"vacation":1209600000,"timeout":"loses"},"brisk":false,"rated":true,"admission":{"by":"challenge","opponent":null},"listed":true}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"an account","since":1798888992,"token":"c30652b71dd75ada928bbc8524436997ebd2a8a0bfb8e1c0ea2a3b296995beda","account":"9b98c65c-ca39-45ea-95ea-a3bce9d119ee"},"nonce":""}]},{"note-to":[{"side":"attacker"},{"standing-changed":{"orders":["A unit that can only stand does so."],"hasty":false}}]},{"standing":["attacker",{"orders":[{"order":"stand unless I have a choice","text":"A unit that can only stand does so."}],"hasty":false}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('a454a306-d35a-4ee1-9f1e-b16533b4dbeb', 1, '{"at":1798888992,"play":8193,"entries":[{"pace":{"clock":{"bank":1500000,"increment":5000,"vacation":0,"timeout":"loses"},"brisk":false,"rated":false,"admission":{"by":"tournament"},"listed":true}},{"note":{"worded":{"text":"Spring Open. Round 1, table 1: Ann attacks Bob.","fact":{"scope":"match","type":"announced"}}}},{"tournament":{"type":"assigned","slot":{"tournament":"d72a42af-0cc0-4ae8-b9da-51369ba67a18","place":{"round":0,"table":0,"game":0},"players":{"attacker":"Ann","defender":"Bob"},"text":"Spring Open. Round 1, table 1: Ann attacks Bob."}}},{"tournament":{"type":"instructed","instruction":{"number":4,"is_paused":false,"ends":3608192,"extra":0,"reseats":{"attacker":0,"defender":0},"verdict":null,"is_public":false,"is_abandoned":false}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('7dccbe35-4aeb-4c9e-aa26-ddc73e94327f', 1, '{"at":1798888992,"play":8237,"entries":[{"pace":{"clock":null,"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888992,"token":"c66ee7bcb3f828668b8e326f2eadd4f3365aa916f77f7a07a2513f9fd6065d21"},"nonce":""}]},{"seat":["defender",{"type":"invited","code":"5a00f7ffe9142c385d253d2f4c2ea0b43a98136303cc0c60916085b94e698e51"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('a3f2bc99-35a6-412f-be23-325e61335b62', 1, '{"at":1798888992,"play":8241,"entries":[{"pace":{"clock":null,"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"unnamed","since":1798888992,"token":"1ea8ac379e946ae981fd614d803ec8ea9c5994b35993102ba0038d232501794e"},"nonce":""}]},{"seat":["defender",{"type":"engaged","level":"regular","seed":9439383906473316843}]},{"note":{"computer-seated":"defender"}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('a454a306-d35a-4ee1-9f1e-b16533b4dbeb', 2, '{"at":1798888992,"play":8193,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place ST1 J6","place ST2 H4"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"ST1","hex":"J6"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"ST2","hex":"H4"}}}],"spectators":[]}}},{"note-to":[{"side":"defender"},"secrets-drawn"]}]}', 'defender', NULL);
INSERT INTO public.match_rows VALUES ('a3f2bc99-35a6-412f-be23-325e61335b62', 2, '{"at":1798888992,"play":8541,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place huscarls 20.5 22 facing 180","place fyrd 14 22 facing 180","place ceorls 28.66 19.66 facing 238","place slingers 5.65 22.42 facing 180","done"],"events":[{"fact":{"type":"handed-over","side":"defender","call":"deployment"}},{"fact":{"type":"placed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2866,"y":1966},"facing":238},"strength":10,"shaken":false},"in_ambush":true}},{"fact":{"type":"placed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"type":"placed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":565,"y":2242},"facing":180},"strength":6,"shaken":false},"in_ambush":false}}],"reports":{"attacker":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}}],"defender":[{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"huscarls","deed":"place","path":[{"at":{"x":2050,"y":2200},"facing":180}],"volley":null,"target":null,"notation":"place huscarls 20.5 22 facing 180","text":"Huscarls deploy at (20.5, 22) facing 180°."}}},{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"fyrd","deed":"place","path":[{"at":{"x":1400,"y":2200},"facing":180}],"volley":null,"target":null,"notation":"place fyrd 14 22 facing 180","text":"Fyrd deploy at (14, 22) facing 180°."}}},{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"ceorls","deed":"place","path":[{"at":{"x":2866,"y":1966},"facing":238}],"volley":null,"target":null,"notation":"place ceorls 28.66 19.66 facing 238","text":"Ceorls lie in ambush at (28.66, 19.66) facing 238°."}}},{"fact":{"scope":"bloody-ground","type":"drafted","plan":{"unit":"slingers","deed":"place","path":[{"at":{"x":565,"y":2242},"facing":180}],"volley":null,"target":null,"notation":"place slingers 5.65 22.42 facing 180","text":"Slingers deploy at (5.65, 22.42) facing 180°."}}},{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"ceorls","side":"defender","pose":{"at":{"x":2866,"y":1966},"facing":238},"strength":10,"shaken":false},"in_ambush":true}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"fyrd","side":"defender","pose":{"at":{"x":1400,"y":2200},"facing":180},"strength":18,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"huscarls","side":"defender","pose":{"at":{"x":2050,"y":2200},"facing":180},"strength":15,"shaken":false},"in_ambush":false}},{"fact":{"scope":"bloody-ground","type":"placed","tray":{"id":"slingers","side":"defender","pose":{"at":{"x":565,"y":2242},"facing":180},"strength":6,"shaken":false},"in_ambush":false}}],"spectators":[{"fact":{"scope":"bloody-ground","type":"handed-over","side":"defender","call":"deployment"}}]}}}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('4525dcad-1701-4f3b-9c8e-b9f1c7494f02', 1, '{"at":1798888996,"play":11922,"entries":[{"pace":{"clock":null,"brisk":false,"rated":false,"admission":{"by":"invitation"}}},{"note":{"seated":"attacker"}},{"seat":["attacker",{"type":"seated","device":{"number":1,"name":"terminal on vm","since":1798888996,"token":"b4693e16fe10c23215fcc0c55860b94eb07d9c6aedd186c132469f013efbda9f"},"nonce":"baceeb1a54f64bd5b8c583d5a890a8d3"}]},{"seat":["defender",{"type":"invited","code":"177b3fd12d9598af1bb43d28daca54e60a7907fd88d3c4ea259858b892054916"}]}]}', '', NULL);
INSERT INTO public.match_rows VALUES ('4525dcad-1701-4f3b-9c8e-b9f1c7494f02', 2, '{"at":1798888996,"play":11922,"entries":[{"ruling":{"rules_version":2,"side":"defender","orders":["place P3 I7","place P4 J6"],"events":[],"reports":{"attacker":[],"defender":[{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P3","hex":"I7"}}},{"fact":{"scope":"hundred-yards","type":"drafted","plan":{"type":"place","unit":"P4","hex":"J6"}}}],"spectators":[]}}},{"note-to":[{"side":"defender"},"secrets-drawn"]}]}', 'defender', NULL);


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.matches VALUES ('8af56ced-6504-49a8-87e5-dc64b247c523', 'hundred-yards', 'the-farm', '[]', '084b4508e47564d5e06962adde325cad37f6b81ef94a02253d107c8a21643421', 1798888986, '0536b51dfba772afc923c8b5a5b6e2ef0c7093c222ad24b14d5e53b90e40b030', NULL);
INSERT INTO public.matches VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', 'bloody-ground', 'the-ford', '[]', 'ad52922dd99833d334f920edee3ed4ccb47251cd35c7e01f05339d5b548a6fc0', 1798888988, 'ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', NULL);
INSERT INTO public.matches VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', 'hundred-yards', 'mill-road', '["limited-reaction","shock","heroes","compulsory-actions","random-events","series"]', '1e8088a70d8103c10d7a6db8adc046ee3dacd60c4717deeb1be0ec099d2e31f1', 1798888989, 'f4e7f90876fd685ec37f3489977eee59793208f47c8329d245b10bf716538aa3', NULL);
INSERT INTO public.matches VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', 'hundred-yards', 'saar-bridges', '["limited-reaction"]', 'ef089cba26d329734d07e017f5b22e84c698a44811d2404e9081f1905848372a', 1798888991, '829395faadce568815fb06a14ee34fa0c9073d30d0b79fd2035548fb843dc12f', NULL);
INSERT INTO public.matches VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 'hundred-yards', 'saar-bridges', '["limited-reaction"]', '2b8a2b89b59146c60d848d5439075637668044c030e6ffd0df85c7a4b10e55ee', 1798888991, '07cbecda42f9ffb53dbe7eb015d2e01ebfe8c6d243d7d25fbd9ec4555b48153f', NULL);
INSERT INTO public.matches VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'bloody-ground', 'the-ford', '[]', 'a30af902307de437123b5b2a1086acf39f3548cd0a47b13552dc49b3c517bf7e', 1798888992, 'ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', NULL);
INSERT INTO public.matches VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', 'bloody-ground', 'the-ford', '[]', 'cdb8bac841180f00e2a2899ec81aba0b2b9f14245c0a6e8542f25558d330cca3', 1798888992, 'ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', NULL);
INSERT INTO public.matches VALUES ('a454a306-d35a-4ee1-9f1e-b16533b4dbeb', 'hundred-yards', 'first-contact', '[]', 'c87a902e3e977267c42402826352b45d45cb2ba25d6a4fc7a533d6eef56c7491', 1798888992, '86897bddaa6a312001c2c3368bc16f5775f1b6fd2cb7b6f09cbb9d7b5e939d5c', NULL);
INSERT INTO public.matches VALUES ('7dccbe35-4aeb-4c9e-aa26-ddc73e94327f', 'hundred-yards', 'chapel-hill', '[]', '644db5e590fac46f8f8d3c06a708273d81122af3a3dc2c4aa61fc987596f90b5', 1798888992, 'd9be3f99b4b97877c66df87f3450eed555fa21faef213122e376b5760ed91a48', NULL);
INSERT INTO public.matches VALUES ('a3f2bc99-35a6-412f-be23-325e61335b62', 'bloody-ground', 'the-ford', '[]', 'bc0fab9008484dc7269f9b85bd45ade7e06389b7eb05121497561d918c51e461', 1798888992, 'ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', NULL);
INSERT INTO public.matches VALUES ('4525dcad-1701-4f3b-9c8e-b9f1c7494f02', 'hundred-yards', 'saar-bridges', '["limited-reaction"]', 'c9ecefefeb8eb55613f6090f9997e2e7d4940c567f1cb6227ab3b313a490b092', 1798888996, '07cbecda42f9ffb53dbe7eb015d2e01ebfe8c6d243d7d25fbd9ec4555b48153f', NULL);


--
-- Data for Name: openings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.openings VALUES ('0e6dfec3-e59f-48d6-b1ba-1328bb266399', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888988004);
INSERT INTO public.openings VALUES ('2d406293-91d1-40ab-b871-55f8c1ea39c6', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888989233);
INSERT INTO public.openings VALUES ('920651ae-6bda-4572-9d61-05a357951ab5', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888991091);
INSERT INTO public.openings VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888991949);
INSERT INTO public.openings VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888992485);
INSERT INTO public.openings VALUES ('7dccbe35-4aeb-4c9e-aa26-ddc73e94327f', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888992542);
INSERT INTO public.openings VALUES ('a3f2bc99-35a6-412f-be23-325e61335b62', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888992546);
INSERT INTO public.openings VALUES ('4525dcad-1701-4f3b-9c8e-b9f1c7494f02', '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798888996226);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES ('fbb120a3-d7c8-4658-a585-d7d71e5fdd20', '6829c11e-aba9-44d3-84b1-c29e3df04751', 'attacker', true, '{"type":"seat","kind":"webhook","side":"attacker","wait":2}', 67795, 0);
INSERT INTO public.outbox VALUES ('4dbd6358-2ae7-45c7-aff3-cbdbb586d07e', '6829c11e-aba9-44d3-84b1-c29e3df04751', '', false, '{"type":"seat","kind":"offer","side":"attacker","wait":2}', 67865, 0);
INSERT INTO public.outbox VALUES ('f1aced92-44be-41d5-98b6-116a753483d7', '26ea8709-097c-4285-bf92-ffc3f995e14b', 'attacker', false, '{"type":"seat","kind":"ending","side":"attacker","wait":2}', 68168, 0);
INSERT INTO public.outbox VALUES ('76c59382-08bb-460b-bb53-66e51cc8a276', '26ea8709-097c-4285-bf92-ffc3f995e14b', 'attacker', true, '{"type":"seat","kind":"webhook","side":"attacker","wait":2}', 68168, 0);
INSERT INTO public.outbox VALUES ('34980d52-6d62-4074-a427-90b76f986918', '26ea8709-097c-4285-bf92-ffc3f995e14b', '', false, '{"type":"forget","side":"attacker"}', 3024008168, 0);
INSERT INTO public.outbox VALUES ('dc2fb49d-aaf1-458e-ac5f-3a242684798b', '26ea8709-097c-4285-bf92-ffc3f995e14b', 'defender', false, '{"type":"seat","kind":"ending","side":"defender","wait":3}', 68168, 0);
INSERT INTO public.outbox VALUES ('01badc7c-62b6-413c-a0ac-667b5fdb3233', '26ea8709-097c-4285-bf92-ffc3f995e14b', 'defender', true, '{"type":"seat","kind":"webhook","side":"defender","wait":3}', 68168, 0);
INSERT INTO public.outbox VALUES ('c49878e1-a669-4d5a-900c-a32af9fa65e0', '26ea8709-097c-4285-bf92-ffc3f995e14b', '', false, '{"type":"forget","side":"defender"}', 3024008168, 0);


--
-- Data for Name: push_secret; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_secret VALUES ('CFE515A4C574C00A16D9241E3B23D7C1606B75A954C427B9C4A0C4B693A8DF12');


--
-- Data for Name: pushes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES ('9b98c65c-ca39-45ea-95ea-a3bce9d119ee', 'bloody-ground', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('b4b5dd0b-84d2-4fe1-917e-e9cdb6ca71c7', 'bloody-ground', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1);


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: request_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES ('8af56ced-6504-49a8-87e5-dc64b247c523', '0536b51dfba772afc923c8b5a5b6e2ef0c7093c222ad24b14d5e53b90e40b030', 'attacker', 4);
INSERT INTO public.results VALUES ('26ea8709-097c-4285-bf92-ffc3f995e14b', 'ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', 'attacker', 2);


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: saved_states; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: scenarios; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.scenarios VALUES ('0536b51dfba772afc923c8b5a5b6e2ef0c7093c222ad24b14d5e53b90e40b030', 1, '{"heading":{"id":"the-farm","title":"The Farm","briefing":"A lesson of ten minutes. Normandy, July 1944. A tired machine-gun crew and a few riflemen hold a farm on the road, and one fresh American platoon has to clear it.\n\nThe road is short, and the gun can see all of it. Behind the belt of trees to the north no one can see you, and a unit that is not seen draws no fire. Leave one squad to shoot at the farm, take the others round with the lieutenant, and assault from the last trees.","handicap":0},"optional_rules":[],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"marsh","level":0},{"terrain":"marsh","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0}]],"walls":[],"foxholes":[]},"forces":{"attacker":{"name":"Americans","axis":false,"elite":false,"edge":"west","initiative":6,"loss_limit":null,"platoons":[{"name":"1st Platoon","company":"","leader":"LT","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6"],"units":[{"id":"LT","name":"Lieutenant","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":null,"at":"A2","aboard":null,"moving":false,"hidden":false},{"id":"SQ1","name":"Squad 1","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":3,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"A2","aboard":null,"moving":false,"hidden":false},{"id":"SQ2","name":"Squad 2","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":3,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"A2","aboard":null,"moving":false,"hidden":false},{"id":"SQ3","name":"Squad 3","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"A5","aboard":null,"moving":false,"hidden":false}],"sections":[{"id":"SQ1A","name":"Squad 1a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ1B","name":"Squad 1b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2A","name":"Squad 2a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2B","name":"Squad 2b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ3A","name":"Squad 3a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ3B","name":"Squad 3b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false}]}],"mortars":[]},"defender":{"name":"Germans","axis":true,"elite":false,"edge":"east","initiative":0,"loss_limit":null,"platoons":[{"name":"Outpost","company":"","leader":"SGT","support":false,"arrives":null,"zone":["G3","G4","G5","G6","H3","H4","H5","H6"],"units":[{"id":"SGT","name":"Sergeant","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"G4","aboard":null,"moving":false,"hidden":false},{"id":"MG","name":"MG 42","kind":"machine-gun","dummy":false,"small_arms":{"value":0,"range":12},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"G4","aboard":null,"moving":false,"hidden":false},{"id":"RF","name":"Riflemen","kind":"section","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"G6","aboard":null,"moving":false,"hidden":false}],"sections":[]}],"mortars":[]}},"victory":{"objectives":["G4"],"needed":1,"prizes":[],"win":50,"draw":57,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{}}', 'id = "the-farm"
ruleset = "hundred-yards"
title = "The Farm"
briefing = """
A lesson of ten minutes. Normandy, July 1944. A tired machine-gun crew and a few riflemen hold a farm on the road, and one
fresh American platoon has to clear it.

The road is short, and the gun can see all of it. Behind the belt of trees to the north no one can see you, and a unit
that is not seen draws no fire. Leave one squad to shoot at the farm, take the others round with the lieutenant, and
assault from the last trees.
"""

[map]
# . open   r road   o orchard   m marsh   W light woods   B wooden building
# Columns B, D, F and H sit half a hex lower.
hexes = """
   A B C D E F G H
 1 . . . . . . . W
 2 . W W W W W . .
 3 . . . . . . . .
 4 r r r r r r B .
 5 . W . . . . . o
 6 . . . m m . o o
"""

[victory]
objectives = ["G4"]
win = 50
draw = 57

[attacker]
name = "Americans"
initiative = 6
edge = "west"

[[attacker.platoons]]
name = "1st Platoon"
zone = ["A1-A6"]
units = [
  { id = "LT", name = "Lieutenant", type = "Leader", at = "A2" },
  { id = "SQ1", name = "Squad 1", type = "US squad", assault = 3, at = "A2" },
  { id = "SQ2", name = "Squad 2", type = "US squad", assault = 3, at = "A2" },
  { id = "SQ3", name = "Squad 3", type = "US squad", at = "A5" },
]

[defender]
name = "Germans"
axis = true
edge = "east"

[[defender.platoons]]
name = "Outpost"
zone = ["G3-H6"]
units = [
  { id = "SGT", name = "Sergeant", type = "Leader", cohesion = 6, at = "G4" },
  { id = "MG", name = "MG 42", type = "German MG", sav = 0, cohesion = 5, at = "G4" },
  { id = "RF", name = "Riflemen", type = "Section", sav = 1, cohesion = 5, at = "G6" },
]
');
INSERT INTO public.scenarios VALUES ('ce659ab45a1d814a62dfeca22cead1aeb6d2cb866807133f48b758681e7ad43c', 1, '{"heading":{"id":"the-ford","title":"The Ford","briefing":"A first battle, of four units a side. Sussex, October 1066. Norman foragers want the ford, and the local thegn has called out his men to keep it.\n\nThe Normans have the horse, and should use its speed to reach a flank while their spearmen pin the front. The English have the heavier foot, and a wood in which a unit can lie unseen until the enemy is almost on it.","handicap":0},"tables":{"movement":{"formed_foot":4,"light_foot":5,"horse":8,"rough":1,"fall_back":3,"road":1,"pursuit":3},"sight":{"woods":2,"crest":4},"shooting":{"moved":-1,"being_charged":-1,"shaken":-1,"target_in_woods":-1,"target_behind_a_wall":-1,"target_skirmishing":-1,"test_at_one_in":4},"melee":{"charging":1,"flank_or_rear":1,"shaken":-1,"shock":1,"chariots":2,"ranks":2,"flank_score":1,"rear_score":2,"charge_score":1,"higher_score":1},"morale":{"general":1,"general_within":8,"elephants":-1,"worst_defeat":4,"rout_by":3},"command":{"general":12,"captain":6,"obeys_on":3,"falls_on":1},"reserves":{"most":34,"flank_march":5},"victory":{"break_at":50,"hold_within":4}},"sheet":{"table":{"x":3600,"y":2600},"terrain":[{"name":"the alder wood","going":"woods","outline":[{"x":2500,"y":1600},{"x":3000,"y":1450},{"x":3500,"y":1600},{"x":3550,"y":2200},{"x":3000,"y":2350},{"x":2550,"y":2100}]},{"name":"the west brook","going":"rough","outline":[{"x":0,"y":1300},{"x":600,"y":1200},{"x":1300,"y":1250},{"x":1300,"y":1450},{"x":600,"y":1400},{"x":0,"y":1500}]},{"name":"the east brook","going":"rough","outline":[{"x":2200,"y":1250},{"x":2900,"y":1100},{"x":3600,"y":1150},{"x":3600,"y":1350},{"x":2900,"y":1300},{"x":2200,"y":1450}]},{"name":"the mill","going":"solid","outline":[{"x":600,"y":1550},{"x":950,"y":1550},{"x":950,"y":1800},{"x":600,"y":1800}]}],"objectives":[{"name":"the ford","at":{"x":1750,"y":1350},"within":400,"points":80}],"armies":{"attacker":{"name":"Normans","zones":[{"from":{"x":100,"y":0},"to":{"x":3500,"y":600}}],"units":[{"id":"knights","name":"Knights","formation":"formed","mounted":true,"width":400,"depth":200,"rate":800,"strength":8,"fight":3,"save":4,"nerve":8,"missile":null,"points":130,"keywords":["wedge-formation","general","shock"],"start":{"at":{"x":2600,"y":350},"facing":0}},{"id":"bretons","name":"Breton horse","formation":"light","mounted":true,"width":400,"depth":200,"rate":800,"strength":6,"fight":4,"save":5,"nerve":7,"missile":{"name":"javelins","range":600,"shoot":4},"points":80,"keywords":["expert-horsemen"],"start":{"at":{"x":500,"y":350},"facing":0}},{"id":"spears","name":"Spearmen","formation":"formed","mounted":false,"width":500,"depth":200,"rate":400,"strength":15,"fight":4,"save":5,"nerve":8,"missile":null,"points":80,"keywords":["spears"],"start":{"at":{"x":1900,"y":450},"facing":0}},{"id":"archers","name":"Archers","formation":"formed","mounted":false,"width":500,"depth":150,"rate":400,"strength":8,"fight":5,"save":7,"nerve":6,"missile":{"name":"bows","range":1400,"shoot":4},"points":55,"keywords":["shoot-and-shift"],"start":{"at":{"x":1250,"y":450},"facing":0}}]},"defender":{"name":"English","zones":[{"from":{"x":100,"y":2000},"to":{"x":2400,"y":2600}},{"from":{"x":2400,"y":1600},"to":{"x":3600,"y":2600}}],"units":[{"id":"huscarls","name":"Huscarls","formation":"formed","mounted":false,"width":500,"depth":200,"rate":400,"strength":15,"fight":3,"save":4,"nerve":8,"missile":null,"points":140,"keywords":["general"],"start":{"at":{"x":2050,"y":2200},"facing":180}},{"id":"fyrd","name":"Fyrd","formation":"formed","mounted":false,"width":600,"depth":200,"rate":400,"strength":18,"fight":4,"save":5,"nerve":7,"missile":null,"points":90,"keywords":["spears"],"start":{"at":{"x":1400,"y":2200},"facing":180}},{"id":"ceorls","name":"Ceorls","formation":"light","mounted":false,"width":400,"depth":200,"rate":500,"strength":10,"fight":4,"save":6,"nerve":6,"missile":{"name":"javelins","range":600,"shoot":4},"points":50,"keywords":[],"start":{"at":{"x":3000,"y":2475},"facing":180}},{"id":"slingers","name":"Slingers","formation":"skirmishing","mounted":false,"width":400,"depth":150,"rate":500,"strength":6,"fight":5,"save":7,"nerve":6,"missile":{"name":"slings","range":1000,"shoot":4},"points":35,"keywords":[],"start":{"at":{"x":400,"y":2200},"facing":180}}]}},"turns":6,"victory":"","overrides":[]}}', 'null', 'null', 'id = "the-ford"
ruleset = "bloody-ground"
title = "The Ford"
briefing = """
A first battle, of four units a side. Sussex, October 1066. Norman foragers want the ford, and the local thegn has called
out his men to keep it.

The Normans have the horse, and should use its speed to reach a flank while their spearmen pin the front. The English
have the heavier foot, and a wood in which a unit can lie unseen until the enemy is almost on it.
"""
period = "conquest"
table = [36, 26]
turns = 6

terrain = [
  { name = "the alder wood", going = "woods", outline = [[25, 16], [30, 14.5], [35, 16], [35.5, 22], [30, 23.5], [25.5, 21]] },
  { name = "the west brook", going = "rough", outline = [[0, 13], [6, 12], [13, 12.5], [13, 14.5], [6, 14], [0, 15]] },
  { name = "the east brook", going = "rough", outline = [[22, 12.5], [29, 11], [36, 11.5], [36, 13.5], [29, 13], [22, 14.5]] },
  { name = "the mill", going = "solid", outline = [[6, 15.5], [9.5, 15.5], [9.5, 18], [6, 18]] },
]
objectives = [{ name = "the ford", at = [17.5, 13.5], points = 80 }]

[attacker]
name = "Normans"
zones = [{ from = [1, 0], to = [35, 6] }]
units = [
  { id = "knights", troops = "Knights", at = [26, 3.5], keywords = ["general"] },
  { id = "bretons", troops = "Breton horse", at = [5, 3.5] },
  { id = "spears", troops = "Spearmen", at = [19, 4.5], nerve = 8 },
  { id = "archers", troops = "Archers", at = [12.5, 4.5] },
]

[defender]
name = "English"
zones = [{ from = [1, 20], to = [24, 26] }, { from = [24, 16], to = [36, 26] }]
units = [
  { id = "huscarls", troops = "Huscarls", at = [20.5, 22], nerve = 8, keywords = ["general"] },
  { id = "fyrd", troops = "Fyrd", at = [14, 22] },
  { id = "ceorls", troops = "Ceorls", at = [30, 24.75] },
  { id = "slingers", troops = "Slingers", at = [4, 22] },
]
');
INSERT INTO public.scenarios VALUES ('f4e7f90876fd685ec37f3489977eee59793208f47c8329d245b10bf716538aa3', 1, '{"heading":{"id":"mill-road","title":"The Mill Road","briefing":"The Ardennes, December 1944. A German spearhead needs the bridge at the mill. One American platoon is there with a gun and a bazooka, and more are coming by truck.\n\nHalftracks are fast, and anything can kill them. The open road gets them there before the trucks, past a gun that they have not found yet. The track behind the southern woods costs time, and ends close enough to get off and assault. The Americans must choose which way the gun looks.","handicap":0},"optional_rules":[],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"ford","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"river","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0}],[{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"bridge","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"stone-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"river","level":0},{"terrain":"orchard","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0}],[{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0}],[{"terrain":"light-woods","level":0},{"terrain":"marsh","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"marsh","level":0},{"terrain":"river","level":0},{"terrain":"marsh","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"marsh","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0}]],"walls":[["E5","F4"],["E5","F5"],["E7","F7"]],"foxholes":["E7","F4","F9"]},"forces":{"attacker":{"name":"Germans","axis":true,"elite":true,"edge":"east","initiative":2,"loss_limit":3,"platoons":[{"name":"Panzergrenadiers","company":"","leader":"ZF","support":false,"arrives":null,"zone":["K3","K4","K5","K6","K7","K8","K9","K10","K11"],"units":[{"id":"ZF","name":"Zugführer","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":"HT1","moving":false,"hidden":false},{"id":"GR1","name":"Gruppe 1","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":7,"armour":null,"tank_hunter":true,"squad":null,"at":null,"aboard":"HT1","moving":false,"hidden":false},{"id":"GR2","name":"Gruppe 2","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":true,"squad":null,"at":null,"aboard":"HT2","moving":false,"hidden":false},{"id":"GR3","name":"Gruppe 3","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":true,"squad":null,"at":null,"aboard":"HT3","moving":false,"hidden":false},{"id":"HT1","name":"Halftrack 1","kind":"halftrack","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":null,"armour":{"av":4,"aev":4},"tank_hunter":false,"squad":null,"at":"K8","aboard":null,"moving":true,"hidden":false},{"id":"HT2","name":"Halftrack 2","kind":"halftrack","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":null,"armour":{"av":4,"aev":4},"tank_hunter":false,"squad":null,"at":"K8","aboard":null,"moving":true,"hidden":false},{"id":"HT3","name":"Halftrack 3","kind":"halftrack","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":null,"armour":{"av":4,"aev":4},"tank_hunter":false,"squad":null,"at":"K9","aboard":null,"moving":true,"hidden":false}],"sections":[{"id":"GR1A","name":"Gruppe 1a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":"GR1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR1B","name":"Gruppe 1b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":"GR1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR2A","name":"Gruppe 2a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR2B","name":"Gruppe 2b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR3A","name":"Gruppe 3a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR3B","name":"Gruppe 3b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR3","at":null,"aboard":null,"moving":false,"hidden":false}]},{"name":"Panzers","company":"","leader":"PZ1","support":false,"arrives":null,"zone":["K3","K4","K5","K6","K7","K8","K9","K10","K11"],"units":[{"id":"PZ1","name":"Pz IV 1","kind":"tank","dummy":false,"small_arms":{"value":2,"range":12},"anti_tank":{"value":5,"range":24},"assault":3,"cohesion":null,"armour":{"av":10,"aev":6},"tank_hunter":false,"squad":null,"at":"K5","aboard":null,"moving":true,"hidden":false},{"id":"PZ2","name":"Pz IV 2","kind":"tank","dummy":false,"small_arms":{"value":2,"range":12},"anti_tank":{"value":4,"range":24},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":"K5","aboard":null,"moving":true,"hidden":false},{"id":"HMG","name":"MG 42","kind":"machine-gun","dummy":false,"small_arms":{"value":1,"range":12},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":"PZ2","moving":false,"hidden":false}],"sections":[]}],"mortars":[]},"defender":{"name":"Americans","axis":false,"elite":false,"edge":"west","initiative":0,"loss_limit":null,"platoons":[{"name":"Roadblock","company":"","leader":"LT1","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6","A7","A8","A9","A10","A11","A12","A13","A14","B1","B2","B3","B4","B5","B6","B7","B8","B9","B10","B11","B12","B13","B14","C3","C6","D1","D2","D3","D4","D5","D6","D7","D8","D9","D10","D11","D12","D13","D14","E1","E2","E3","E4","E5","E6","E7","E8","E9","E10","E11","E12","E13","E14","F1","F2","F3","F4","F5","F6","F7","F8","F9","F10","F11","F12","F13","F14"],"units":[{"id":"LT1","name":"Lieutenant 1","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"D7","aboard":null,"moving":false,"hidden":false},{"id":"SQ1","name":"Squad 1","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"D7","aboard":null,"moving":false,"hidden":false},{"id":"SQ2","name":"Squad 2","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"E8","aboard":null,"moving":false,"hidden":false},{"id":"BAZ","name":"Bazooka","kind":"team","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":2},"assault":0,"cohesion":3,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"GUN","name":"57 mm gun","kind":"gun","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":1,"cohesion":6,"armour":{"av":4,"aev":4},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"DU1","name":"Dummy 1","kind":"section","dummy":true,"small_arms":null,"anti_tank":null,"assault":0,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":false}],"sections":[{"id":"SQ1A","name":"Squad 1a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ1B","name":"Squad 1b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2A","name":"Squad 2a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2B","name":"Squad 2b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false}]},{"name":"Relief","company":"","leader":"LT2","support":false,"arrives":12,"zone":["A5","A6","A7"],"units":[{"id":"LT2","name":"Lieutenant 2","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":"TRK","moving":false,"hidden":false},{"id":"SQ3","name":"Squad 3","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":"TRK","moving":false,"hidden":false},{"id":"SQ4","name":"Squad 4","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":"TRK","moving":false,"hidden":false},{"id":"TRK","name":"Truck","kind":"truck","dummy":false,"small_arms":null,"anti_tank":null,"assault":0,"cohesion":null,"armour":{"av":2,"aev":2},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":true,"hidden":false},{"id":"TD","name":"M10","kind":"tank","dummy":false,"small_arms":{"value":1,"range":12},"anti_tank":{"value":4,"range":24},"assault":2,"cohesion":null,"armour":{"av":8,"aev":5},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":true,"hidden":false}],"sections":[{"id":"SQ3A","name":"Squad 3a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ3B","name":"Squad 3b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ4A","name":"Squad 4a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ4","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ4B","name":"Squad 4b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ4","at":null,"aboard":null,"moving":false,"hidden":false}]}],"mortars":[{"id":"M60","name":"60 mm mortar","primary":0,"secondary":-1}]}},"victory":{"objectives":["C6","D7"],"needed":2,"prizes":[{"hex":"A6","points":{"attacker":5,"defender":0}}],"win":40,"draw":50,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{"BAZ":"F9","DU1":"D5","GUN":"F4"}}', 'id = "mill-road"
ruleset = "hundred-yards"
title = "The Mill Road"
briefing = """
The Ardennes, December 1944. A German spearhead needs the bridge at the mill. One American platoon is there with a gun
and a bazooka, and more are coming by truck.

Halftracks are fast, and anything can kill them. The open road gets them there before the trucks, past a gun that they
have not found yet. The track behind the southern woods costs time, and ends close enough to get off and assault. The
Americans must choose which way the gun looks.
"""

[map]
# . open   r road   = bridge   ~ river   : ford   o orchard   m marsh   W light woods   F heavy woods
# B wooden building   S stone building   ^ hill   A digit is the level. Columns B, D, F, H and J sit half a hex lower.
hexes = """
   A  B  C  D  E  F  G  H  I  J  K
 1 F  W  ~  .  .  W  F  F  W  .  .
 2 W  .  ~  .  .  .  W  W  .  .  .
 3 .  .  :  .  ^  ^  .  .  .  W  .
 4 .  ^  ~  .  W1 ^  .  .  .  W  .
 5 .  B  ~  B  .  .  .  .  .  W  r
 6 r  r  =  r  r  r  r  r  r  r  r
 7 .  .  ~  S  .  .  .  .  .  W  r
 8 .  W  ~  o  B  .  .  .  .  W  r
 9 .  .  ~  .  W  W  .  .  W  W  r
10 W  .  ~  r  .  W  W  W  F  r  r
11 W  m  ~  .  r  r  r  r  r  .  .
12 .  m  ~  m  .  .  .  W  .  .  W
13 .  .  ~  m  .  W  W  F  W  .  W
14 .  .  ~  .  .  W  F  F  W  W  .
"""
walls = ["E5-F5", "E5-F4", "E7-F7"]
foxholes = ["F4", "E7", "F9"]

[victory]
objectives = ["C6", "D7"]
points = { A6 = { attacker = 5 } }
win = 40
draw = 50

[attacker]
name = "Germans"
axis = true
elite = true
initiative = 2
loss-limit = 3
edge = "east"

[[attacker.platoons]]
name = "Panzergrenadiers"
zone = ["K3-K11"]
units = [
  { id = "ZF", name = "Zugführer", type = "Leader", aboard = "HT1" },
  { id = "GR1", name = "Gruppe 1", type = "German squad", cohesion = 7, aboard = "HT1" },
  { id = "GR2", name = "Gruppe 2", type = "German squad", aboard = "HT2" },
  { id = "GR3", name = "Gruppe 3", type = "German squad", aboard = "HT3" },
  { id = "HT1", name = "Halftrack 1", type = "Halftrack", at = "K8", moving = true },
  { id = "HT2", name = "Halftrack 2", type = "Halftrack", at = "K8", moving = true },
  { id = "HT3", name = "Halftrack 3", type = "Halftrack", at = "K9", moving = true },
]

[[attacker.platoons]]
name = "Panzers"
zone = ["K3-K11"]
units = [
  { id = "PZ1", name = "Pz IV 1", type = "Pz IV", atv = 5, av = 10, at = "K5", moving = true },
  { id = "PZ2", name = "Pz IV 2", type = "Pz IV", at = "K5", moving = true },
  { id = "HMG", name = "MG 42", type = "German MG", aboard = "PZ2" },
]

[defender]
name = "Americans"
edge = "west"
mortars = [{ id = "M60", name = "60 mm mortar", type = "60 mm" }]

[[defender.platoons]]
name = "Roadblock"
zone = ["A1-F14"]
units = [
  { id = "LT1", name = "Lieutenant 1", type = "Leader", cohesion = 6, at = "D7" },
  { id = "SQ1", name = "Squad 1", type = "US squad", at = "D7" },
  { id = "SQ2", name = "Squad 2", type = "US squad", cohesion = 5, at = "E8" },
  { id = "BAZ", name = "Bazooka", type = "Bazooka", at = "F9", hidden = true },
  { id = "GUN", name = "57 mm gun", type = "57 mm gun", at = "F4", hidden = true },
  { id = "DU1", name = "Dummy 1", type = "Dummy", at = "D5" },
]

[[defender.platoons]]
name = "Relief"
arrives = 12
zone = ["A5-A7"]
units = [
  { id = "LT2", name = "Lieutenant 2", type = "Leader", aboard = "TRK" },
  { id = "SQ3", name = "Squad 3", type = "US squad", aboard = "TRK" },
  { id = "SQ4", name = "Squad 4", type = "US squad", cohesion = 5, aboard = "TRK" },
  { id = "TRK", name = "Truck", type = "Truck", moving = true },
  { id = "TD", name = "M10", type = "M10", moving = true },
]
');
INSERT INTO public.scenarios VALUES ('829395faadce568815fb06a14ee34fa0c9073d30d0b79fd2035548fb843dc12f', 1, '{"heading":{"id":"saar-bridges","title":"Königs'' 戦車 The Bridges over the Saar","briefing":"Lorraine, 5 January 1945. Lieutenant Stephens has five Shermans on the west bank of the Saar, and nothing stirs in the village across the water. He needs both bridges and the street between them.\n\nTwo Pz IVs wait somewhere on the east bank. Their guns are the better ones, but from the front neither side''s armour gives way easily. The shot that counts comes from behind a tank that has just fired at something else.","handicap":0},"optional_rules":["limited-reaction"],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"light-woods","level":0},{"terrain":"rural-building","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0},{"terrain":"bridge","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":1}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"bridge","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}]],"walls":[],"foxholes":[]},"forces":{"attacker":{"name":"Americans","axis":false,"elite":false,"edge":"west","initiative":2,"loss_limit":1,"platoons":[{"name":"1st Tank Platoon","company":"","leader":"S3","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6","A7","A8","A9","A10","A11","A12","A13","A14","B1","B2","B3","B4","B5","B6","B7","B8","B9","B10","B11","B12","B13","B14"],"units":[{"id":"S1","name":"Sherman 1","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B5","aboard":null,"moving":true,"hidden":false},{"id":"S2","name":"Sherman 2","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B6","aboard":null,"moving":true,"hidden":false},{"id":"S3","name":"Sherman 3","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"A9","aboard":null,"moving":false,"hidden":false},{"id":"S4","name":"Sherman 4","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":2,"range":21},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":"A9","aboard":null,"moving":false,"hidden":false},{"id":"S5","name":"Sherman 5","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":2,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B3","aboard":null,"moving":true,"hidden":false}],"sections":[]}],"mortars":[]},"defender":{"name":"Germans","axis":true,"elite":false,"edge":"east","initiative":0,"loss_limit":null,"platoons":[{"name":"Panzer Section","company":"","leader":"P3","support":false,"arrives":null,"zone":["G1","G2","G3","G4","G5","G6","G7","G8","G9","G10","G11","G12","G13","G14","H1","H2","H3","H4","H5","H6","H7","H8","H9","H10","H11","H12","H13","H14","I1","I2","I3","I4","I5","I6","I7","I8","I9","I10","I11","I12","I13","I14","J1","J2","J3","J4","J5","J6","J7","J8","J9","J10","J11","J12","J13","J14","K1","K2","K3","K4","K5","K6","K7","K8","K9","K10","K11","K12","K13","K14"],"units":[{"id":"P3","name":"Pz IV 3","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":4,"range":24},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"P4","name":"Pz IV 4","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":5,"range":24},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true}],"sections":[]}],"mortars":[]}},"victory":{"objectives":["F5","F11","G8"],"needed":3,"prizes":[],"win":18,"draw":26,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{}}', '# The situation and the counters'' values are those of Mike Denson''s armour example for The Last Hundred Yards.
# The map and the victory conditions are our own.

id = "saar-bridges"
ruleset = "hundred-yards"
title = "Königs'' 戦車 The Bridges over the Saar"
optional-rules = ["limited-reaction"]
briefing = """
Lorraine, 5 January 1945. Lieutenant Stephens has five Shermans on the west bank of the Saar, and nothing stirs in
the village across the water. He needs both bridges and the street between them.

Two Pz IVs wait somewhere on the east bank. Their guns are the better ones, but from the front neither side''s armour
gives way easily. The shot that counts comes from behind a tank that has just fired at something else.
"""

[map]
# . open   r road   = bridge   ~ river   W light woods   B wooden building   ^ hill
# Columns B, D, F, H and J sit half a hex lower.
hexes = """
   A B C D E F G H I J K
 1 . . . . . ~ W B W . .
 2 . . . . . ~ . . W . .
 3 r r . . . ~ . . . . .
 4 . . r r . ~ . . . . .
 5 . . . W r = . . . . .
 6 . . . W . ~ r . . . .
 7 . . . . . ~ r . . ^ .
 8 . . . . . ~ r B ^ ^ ^
 9 . . . . . ~ r B . . ^
10 . . . W . ~ r . B . .
11 . . W . . = r . . . .
12 . . . r r ~ . . . W W
13 . r r . . ~ . . . . W
14 r . . . . ~ . . . . .
"""

[victory]
objectives = ["F5", "F11", "G8"]
win = 18
draw = 26

[attacker]
name = "Americans"
initiative = 2
loss-limit = 1

[[attacker.platoons]]
name = "1st Tank Platoon"
leader = "S3"
zone = ["A1-B14"]
units = [
  { id = "S1", name = "Sherman 1", atv = 3, range = 21, av = 10, aev = 7, at = "B5", moving = true },
  { id = "S2", name = "Sherman 2", atv = 3, range = 21, av = 10, aev = 7, at = "B6", moving = true },
  { id = "S3", name = "Sherman 3", atv = 3, range = 21, av = 10, aev = 7, at = "A9" },
  { id = "S4", name = "Sherman 4", atv = 2, range = 21, av = 9, aev = 6, at = "A9" },
  { id = "S5", name = "Sherman 5", atv = 2, range = 21, av = 10, aev = 7, at = "B3", moving = true },
]

[defender]
name = "Germans"
axis = true

[[defender.platoons]]
name = "Panzer Section"
zone = ["G1-K14"]
hidden = true
units = [
  { id = "P3", name = "Pz IV 3", atv = 4, range = 24, av = 9, aev = 6 },
  { id = "P4", name = "Pz IV 4", atv = 5, range = 24, av = 9, aev = 6 },
]
');
INSERT INTO public.scenarios VALUES ('07cbecda42f9ffb53dbe7eb015d2e01ebfe8c6d243d7d25fbd9ec4555b48153f', 1, '{"heading":{"id":"saar-bridges","title":"The Bridges over the Saar","briefing":"Lorraine, 5 January 1945. Lieutenant Stephens has five Shermans on the west bank of the Saar, and nothing stirs in the village across the water. He needs both bridges and the street between them.\n\nTwo Pz IVs wait somewhere on the east bank. Their guns are the better ones, but from the front neither side''s armour gives way easily. The shot that counts comes from behind a tank that has just fired at something else.","handicap":0},"optional_rules":["limited-reaction"],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"light-woods","level":0},{"terrain":"rural-building","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"road","level":0},{"terrain":"bridge","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":1}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"bridge","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"river","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}]],"walls":[],"foxholes":[]},"forces":{"attacker":{"name":"Americans","axis":false,"elite":false,"edge":"west","initiative":2,"loss_limit":1,"platoons":[{"name":"1st Tank Platoon","company":"","leader":"S3","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6","A7","A8","A9","A10","A11","A12","A13","A14","B1","B2","B3","B4","B5","B6","B7","B8","B9","B10","B11","B12","B13","B14"],"units":[{"id":"S1","name":"Sherman 1","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B5","aboard":null,"moving":true,"hidden":false},{"id":"S2","name":"Sherman 2","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B6","aboard":null,"moving":true,"hidden":false},{"id":"S3","name":"Sherman 3","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"A9","aboard":null,"moving":false,"hidden":false},{"id":"S4","name":"Sherman 4","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":2,"range":21},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":"A9","aboard":null,"moving":false,"hidden":false},{"id":"S5","name":"Sherman 5","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":2,"range":21},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":"B3","aboard":null,"moving":true,"hidden":false}],"sections":[]}],"mortars":[]},"defender":{"name":"Germans","axis":true,"elite":false,"edge":"east","initiative":0,"loss_limit":null,"platoons":[{"name":"Panzer Section","company":"","leader":"P3","support":false,"arrives":null,"zone":["G1","G2","G3","G4","G5","G6","G7","G8","G9","G10","G11","G12","G13","G14","H1","H2","H3","H4","H5","H6","H7","H8","H9","H10","H11","H12","H13","H14","I1","I2","I3","I4","I5","I6","I7","I8","I9","I10","I11","I12","I13","I14","J1","J2","J3","J4","J5","J6","J7","J8","J9","J10","J11","J12","J13","J14","K1","K2","K3","K4","K5","K6","K7","K8","K9","K10","K11","K12","K13","K14"],"units":[{"id":"P3","name":"Pz IV 3","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":4,"range":24},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"P4","name":"Pz IV 4","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":5,"range":24},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true}],"sections":[]}],"mortars":[]}},"victory":{"objectives":["F5","F11","G8"],"needed":3,"prizes":[],"win":18,"draw":26,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{}}', '# The situation and the counters'' values are those of Mike Denson''s armour example for The Last Hundred Yards.
# The map and the victory conditions are our own.

id = "saar-bridges"
ruleset = "hundred-yards"
title = "The Bridges over the Saar"
optional-rules = ["limited-reaction"]
briefing = """
Lorraine, 5 January 1945. Lieutenant Stephens has five Shermans on the west bank of the Saar, and nothing stirs in
the village across the water. He needs both bridges and the street between them.

Two Pz IVs wait somewhere on the east bank. Their guns are the better ones, but from the front neither side''s armour
gives way easily. The shot that counts comes from behind a tank that has just fired at something else.
"""

[map]
# . open   r road   = bridge   ~ river   W light woods   B wooden building   ^ hill
# Columns B, D, F, H and J sit half a hex lower.
hexes = """
   A B C D E F G H I J K
 1 . . . . . ~ W B W . .
 2 . . . . . ~ . . W . .
 3 r r . . . ~ . . . . .
 4 . . r r . ~ . . . . .
 5 . . . W r = . . . . .
 6 . . . W . ~ r . . . .
 7 . . . . . ~ r . . ^ .
 8 . . . . . ~ r B ^ ^ ^
 9 . . . . . ~ r B . . ^
10 . . . W . ~ r . B . .
11 . . W . . = r . . . .
12 . . . r r ~ . . . W W
13 . r r . . ~ . . . . W
14 r . . . . ~ . . . . .
"""

[victory]
objectives = ["F5", "F11", "G8"]
win = 18
draw = 26

[attacker]
name = "Americans"
initiative = 2
loss-limit = 1

[[attacker.platoons]]
name = "1st Tank Platoon"
leader = "S3"
zone = ["A1-B14"]
units = [
  { id = "S1", name = "Sherman 1", atv = 3, range = 21, av = 10, aev = 7, at = "B5", moving = true },
  { id = "S2", name = "Sherman 2", atv = 3, range = 21, av = 10, aev = 7, at = "B6", moving = true },
  { id = "S3", name = "Sherman 3", atv = 3, range = 21, av = 10, aev = 7, at = "A9" },
  { id = "S4", name = "Sherman 4", atv = 2, range = 21, av = 9, aev = 6, at = "A9" },
  { id = "S5", name = "Sherman 5", atv = 2, range = 21, av = 10, aev = 7, at = "B3", moving = true },
]

[defender]
name = "Germans"
axis = true

[[defender.platoons]]
name = "Panzer Section"
zone = ["G1-K14"]
hidden = true
units = [
  { id = "P3", name = "Pz IV 3", atv = 4, range = 24, av = 9, aev = 6 },
  { id = "P4", name = "Pz IV 4", atv = 5, range = 24, av = 9, aev = 6 },
]
');
INSERT INTO public.scenarios VALUES ('86897bddaa6a312001c2c3368bc16f5775f1b6fd2cb7b6f09cbb9d7b5e939d5c', 1, '{"heading":{"id":"first-contact","title":"First Contact","briefing":"France, September 1944. Three Shermans feel their way toward a crossroads. The column behind them needs it, and the hill above it, within a quarter of an hour. Two assault guns have been left to deny them.\n\nThe road is quick and can be seen from everywhere. The woods to the north and the orchards to the south are slower, and a tank that no one sees draws no fire.","handicap":0},"optional_rules":[],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"road","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1}],[{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0},{"terrain":"road","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"marsh","level":0},{"terrain":"marsh","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0}]],"walls":[["G6","H6"],["G7","H6"]],"foxholes":[]},"forces":{"attacker":{"name":"Americans","axis":false,"elite":false,"edge":"west","initiative":2,"loss_limit":null,"platoons":[{"name":"Advance Guard","company":"","leader":"S1","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6","A7","A8","A9"],"units":[{"id":"S1","name":"Sherman 1","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":4,"range":24},"assault":3,"cohesion":null,"armour":{"av":10,"aev":7},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":true,"hidden":false},{"id":"S2","name":"Sherman 2","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":true,"hidden":false},{"id":"S3","name":"Sherman 3","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":21},"assault":3,"cohesion":null,"armour":{"av":9,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":true,"hidden":false}],"sections":[]}],"mortars":[]},"defender":{"name":"Germans","axis":true,"elite":false,"edge":"east","initiative":0,"loss_limit":null,"platoons":[{"name":"Rearguard","company":"","leader":"ST1","support":false,"arrives":null,"zone":["H1","H2","H3","H4","H5","H6","H7","H8","H9","I1","I2","I3","I4","I5","I6","I7","I8","I9","J1","J2","J3","J4","J5","J6","J7","J8","J9","K1","K2","K3","K4","K5","K6","K7","K8","K9"],"units":[{"id":"ST1","name":"StuG 1","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":4,"range":24},"assault":3,"cohesion":null,"armour":{"av":8,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"ST2","name":"StuG 2","kind":"tank","dummy":false,"small_arms":null,"anti_tank":{"value":3,"range":24},"assault":3,"cohesion":null,"armour":{"av":8,"aev":6},"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true}],"sections":[]}],"mortars":[]}},"victory":{"objectives":["I5","J4"],"needed":2,"prizes":[],"win":14,"draw":20,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{}}', 'id = "first-contact"
ruleset = "hundred-yards"
title = "First Contact"
briefing = """
France, September 1944. Three Shermans feel their way toward a crossroads. The column behind them needs it, and the
hill above it, within a quarter of an hour. Two assault guns have been left to deny them.

The road is quick and can be seen from everywhere. The woods to the north and the orchards to the south are slower,
and a tank that no one sees draws no fire.
"""

[map]
# . open   r road   o orchard   m marsh   W light woods   F heavy woods   B wooden building   ^ hill
# Columns B, D, F, H and J sit half a hex lower.
hexes = """
   A B C D E F G H I J K
 1 . . . . . . . . r . W
 2 . . W W F W . . r W W
 3 . . W . . W W . r ^ ^
 4 . W . . . . . B r ^ ^
 5 r r r r r r r r r r r
 6 . W . . . . . . r B .
 7 . . . o o o . B r . .
 8 . . o o o o . . r o o
 9 . . . . m m . . r o o
"""
walls = ["G6-H6", "G7-H6"]

[victory]
objectives = ["I5", "J4"]
win = 14
draw = 20

[attacker]
name = "Americans"
initiative = 2

[[attacker.platoons]]
name = "Advance Guard"
zone = ["A1-A9"]
units = [
  { id = "S1", name = "Sherman 1", atv = 4, range = 24, av = 10, aev = 7, moving = true },
  { id = "S2", name = "Sherman 2", atv = 3, range = 21, av = 9, aev = 6, moving = true },
  { id = "S3", name = "Sherman 3", atv = 3, range = 21, av = 9, aev = 6, moving = true },
]

[defender]
name = "Germans"
axis = true

[[defender.platoons]]
name = "Rearguard"
zone = ["H1-K9"]
hidden = true
units = [
  { id = "ST1", name = "StuG 1", atv = 4, range = 24, av = 8, aev = 6 },
  { id = "ST2", name = "StuG 2", atv = 3, range = 24, av = 8, aev = 6 },
]
');
INSERT INTO public.scenarios VALUES ('d9be3f99b4b97877c66df87f3450eed555fa21faef213122e376b5760ed91a48', 1, '{"heading":{"id":"chapel-hill","title":"Chapel Hill","briefing":"The Vosges, October 1944. From the chapel a German observer sees every truck in the valley. Two American platoons, with their machine guns and mortars, are to take it before dark.\n\nThe bridge and the bare slope beyond it are a killing ground. The ford in the west leads into woods that reach almost to the crest, but that way is slow, and the Germans know of it too. Not every foxhole is manned, and not everything that looks like infantry is. Mortars pin what they hit, and smoke spoils the aim of what they cannot.","handicap":0},"optional_rules":[],"tables":{"time_lapse":{"minutes":[2,2,3,3,3,4,4,4,5,5]},"stacking":{"squads":3,"machine_guns":2,"vehicles":2,"guns":1,"leaders":2,"teams":2},"maneuver":{"foot":3,"foot_hexes":2,"foot_reacting":2,"foot_hexes_reacting":1,"tracked":5,"wheeled":6,"vehicle_reacting":4,"reverse":3,"foot_withdrawal":4,"vehicle_withdrawal":3,"back_through_jungle":3,"start":1,"overrun":2,"road_bonus":1,"road_bonus_denied_within":2,"steepest":2,"deployments":1,"river_crossing":6,"leaving":1,"leaving_by_a_side":7},"foot":{"open":1,"road":1,"bridge":1,"river":1.5,"ford":1.5,"marsh":1.5,"orchard":1,"light_woods":1.5,"heavy_woods":1.5,"rural_building":1,"urban_building":2,"uphill":0.5,"hedgerow":1,"tree_line":0},"tracks":{"open":1,"road":1,"bridge":1,"river":null,"ford":2,"marsh":null,"orchard":1,"light_woods":2,"heavy_woods":4,"rural_building":2,"urban_building":null,"uphill":1,"hedgerow":2,"tree_line":1},"wheels":{"open":1,"road":1,"bridge":1,"river":null,"ford":null,"marsh":null,"orchard":null,"light_woods":null,"heavy_woods":null,"rural_building":null,"urban_building":null,"uphill":1,"hedgerow":null,"tree_line":null},"transport":{"tank":2,"halftrack":2,"truck":4,"leaders":1,"teams":1,"guns":1},"sight":{"orchards_that_block":3,"hidden_revealed_within":3,"hidden_gun_revealed_within":2,"hidden_vehicle_in_the_open_revealed_within":10,"foot_in_the_open_identified_within":8,"foot_entering_cover_identified_within":3,"foot_firing_from_cover_identified_within":2,"vehicle_in_cover_identified_within":8,"running_shot":3},"direct_fire":{"motion_fire_in_place":-1,"motion_fire_with_a_move":-2,"suppressed":-1,"suppressed_by":2,"hindrance":-1,"concealed_target":-1},"small_arms":{"range":[0,-1,-2,-3],"all_disrupted":-1,"regrouping_firer":-1,"close_mover":1,"close_mover_within":2,"enfilade":1,"crowded":1,"crowded_by":2,"crowded_above":4,"split_fire":-2,"floor":-4,"cap":3},"anti_tank":{"range":[0,-1,-2],"moving_target":-1,"hull_down":-1,"dug_in_gun":-2,"ambush":1,"against_a_gun":1,"overrun":2,"floor":-4,"cap":8},"cover":{"wall":-1,"higher_ground":-1,"orchard":0,"woods":-1,"foxholes":-2,"wooden_building":-2,"stone_building":-3,"urban_building":-3,"bunker":-2,"hut":-1,"tree_line":-1,"sunken_road":-2,"roadblock":-2,"marsh":-1},"mortars":{"accuracy":[1,2,3,4,5,6,0,0,0,0],"tree_burst":1,"cap":3,"extends_up_to":4,"extends_within":2,"ready_up_to":4,"harms_vehicles_from":2},"knee_mortars":{"value":0,"reduced":-1,"range":8,"ready_up_to":5},"airborne":{"apart":4,"drift":[1,2,3,4,5,6],"casualty_from":10,"steps":4,"assemble_within":1,"enemy_within":2},"nations":{"expendable_step":1,"stealthy_within":2,"command_within":2,"command_in_sight":4,"tanks_within":2,"leader_returns_after":5,"guards":1,"elite_tanks":1},"night":{"sight":2,"identified_within":1,"hidden_revealed_within":1,"foot":2,"foot_reacting":1,"vehicle":3,"vehicle_reacting":2,"small_arms":-1,"way_back":3},"twilight":{"foot_seen_within":4,"vehicle_seen_within":8,"foot_identified_within":2,"vehicle_identified_within":4},"flares":{"range":4,"comes_up_to":5,"strays":2,"lights_within":2},"works":{"mines_spare_foot":9,"mines_spare_a_tank":8,"mines_spare_a_tank_without_shock":9,"mines_spare_a_soft_vehicle":7,"lane":5,"wire":5,"crushing_wire":9,"toll":1,"clearing":4,"each_helper":-1},"casualties":{"from":10,"leader":-1,"leader_returns_after":7},"assault":{"foot_reach":2,"vehicle_reach":3,"steps":4,"cohesion_lead":3,"moving_vehicle":-1,"flamethrower":2,"envelopment":2,"defender_regrouping":1,"urban":2,"building_foxholes_or_wall":1,"from_below":1,"concealed":1,"cap":4,"defender_loses_from":[6,10,14],"assailant_loses_up_to":[1,-2],"leader_lost_on":[1,10],"retreat":[2,4]},"close_attack":{"needs":10,"squad":2,"tank_hunter":1,"tank_hunter_assault":3,"team":2,"unsupported":3,"moving":-1},"recovery":{"suppressed":1,"leader":-1,"elite":-1,"rallies_up_to":1},"shock":{"harmless_up_to":2,"natural_ten_within":2,"rallies_up_to":1,"recovers_up_to":4,"abandoned_from":8},"heroes":{"within":5,"cohesion":8},"random_events":{"scout_within":5,"sniper_up_to":4,"medic_up_to":8,"sniper_within":8},"coordination":{"needs":8,"elite":3},"score":{"attacker_step_down":3,"defender_step_down":-4}},"map":{"rows":[[{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"road","level":1},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":1},{"terrain":"open","level":1},{"terrain":"stone-building","level":1},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"road","level":1},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0}],[{"terrain":"open","level":0},{"terrain":"heavy-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"orchard","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"marsh","level":0},{"terrain":"marsh","level":0},{"terrain":"open","level":0}],[{"terrain":"ford","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"bridge","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0},{"terrain":"river","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"rural-building","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":1},{"terrain":"light-woods","level":1},{"terrain":"light-woods","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"rural-building","level":0},{"terrain":"open","level":1},{"terrain":"open","level":1},{"terrain":"open","level":0},{"terrain":"open","level":0}],[{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"light-woods","level":0}],[{"terrain":"light-woods","level":0},{"terrain":"light-woods","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"road","level":0},{"terrain":"orchard","level":0},{"terrain":"orchard","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0},{"terrain":"open","level":0}]],"walls":[["E4","F3"],["F3","F4"],["F3","G4"]],"foxholes":["C5","D4","E4","G4","G6","H4","J4"]},"forces":{"attacker":{"name":"Americans","axis":false,"elite":false,"edge":"south","initiative":3,"loss_limit":2,"platoons":[{"name":"1st Platoon","company":"","leader":"LT1","support":false,"arrives":null,"zone":["A10","A11","A12","A13","A14","B10","B11","B12","B13","B14","C10","C11","C12","C13","C14","D10","D11","D12","D13","D14","E10","E11","E12","E13","E14","F10","F11","F12","F13","F14","G10","G11","G12","G13","G14","H10","H11","H12","H13","H14","I10","I11","I12","I13","I14","J10","J11","J12","J13","J14","K10","K11","K12","K13","K14"],"units":[{"id":"LT1","name":"Lieutenant 1","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":null,"at":"A10","aboard":null,"moving":false,"hidden":false},{"id":"SQ1","name":"Squad 1","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":3,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"A10","aboard":null,"moving":false,"hidden":false},{"id":"SQ2","name":"Squad 2","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"A10","aboard":null,"moving":false,"hidden":false},{"id":"SQ3","name":"Squad 3","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"A11","aboard":null,"moving":false,"hidden":false}],"sections":[{"id":"SQ1A","name":"Squad 1a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ1B","name":"Squad 1b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2A","name":"Squad 2a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ2B","name":"Squad 2b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ3A","name":"Squad 3a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ3B","name":"Squad 3b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ3","at":null,"aboard":null,"moving":false,"hidden":false}]},{"name":"2nd Platoon","company":"","leader":"LT2","support":false,"arrives":null,"zone":["A10","A11","A12","A13","A14","B10","B11","B12","B13","B14","C10","C11","C12","C13","C14","D10","D11","D12","D13","D14","E10","E11","E12","E13","E14","F10","F11","F12","F13","F14","G10","G11","G12","G13","G14","H10","H11","H12","H13","H14","I10","I11","I12","I13","I14","J10","J11","J12","J13","J14","K10","K11","K12","K13","K14"],"units":[{"id":"LT2","name":"Lieutenant 2","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"E11","aboard":null,"moving":false,"hidden":false},{"id":"SQ4","name":"Squad 4","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"E11","aboard":null,"moving":false,"hidden":false},{"id":"SQ5","name":"Squad 5","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"E10","aboard":null,"moving":false,"hidden":false},{"id":"SQ6","name":"Squad 6","kind":"squad","dummy":false,"small_arms":{"value":1,"range":8},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"G11","aboard":null,"moving":false,"hidden":false}],"sections":[{"id":"SQ4A","name":"Squad 4a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ4","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ4B","name":"Squad 4b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"SQ4","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ5A","name":"Squad 5a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ5","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ5B","name":"Squad 5b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ5","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ6A","name":"Squad 6a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ6","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"SQ6B","name":"Squad 6b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"SQ6","at":null,"aboard":null,"moving":false,"hidden":false}]},{"name":"Weapons","company":"","leader":"MG1","support":true,"arrives":null,"zone":["A10","A11","A12","A13","A14","B10","B11","B12","B13","B14","C10","C11","C12","C13","C14","D10","D11","D12","D13","D14","E10","E11","E12","E13","E14","F10","F11","F12","F13","F14","G10","G11","G12","G13","G14","H10","H11","H12","H13","H14","I10","I11","I12","I13","I14","J10","J11","J12","J13","J14","K10","K11","K12","K13","K14"],"units":[{"id":"MG1","name":"MG 1","kind":"machine-gun","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":"I10","aboard":null,"moving":false,"hidden":false},{"id":"MG2","name":"MG 2","kind":"machine-gun","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":null,"at":"I10","aboard":null,"moving":false,"hidden":false}],"sections":[]}],"mortars":[{"id":"M81","name":"81 mm mortar","primary":2,"secondary":0},{"id":"M60","name":"60 mm mortar","primary":0,"secondary":-1}]},"defender":{"name":"Germans","axis":true,"elite":false,"edge":"north","initiative":0,"loss_limit":null,"platoons":[{"name":"Grenadiers","company":"","leader":"ZF","support":false,"arrives":null,"zone":["A1","A2","A3","A4","A5","A6","B1","B2","B3","B4","B5","B6","C1","C2","C3","C4","C5","C6","D1","D2","D3","D4","D5","D6","E1","E2","E3","E4","E5","E6","F1","F2","F3","F4","F5","F6","G1","G2","G3","G4","G5","G6","H1","H2","H3","H4","H5","H6","I1","I2","I3","I4","I5","I6","J1","J2","J3","J4","J5","J6","K1","K2","K3","K4","K5","K6"],"units":[{"id":"ZF","name":"Zugführer","kind":"leader","dummy":false,"small_arms":null,"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":null,"at":"F3","aboard":null,"moving":false,"hidden":false},{"id":"GR1","name":"Gruppe 1","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":7,"armour":null,"tank_hunter":true,"squad":null,"at":"F3","aboard":null,"moving":false,"hidden":false},{"id":"GR2","name":"Gruppe 2","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":6,"armour":null,"tank_hunter":true,"squad":null,"at":"D4","aboard":null,"moving":false,"hidden":false},{"id":"GR3","name":"Gruppe 3","kind":"squad","dummy":false,"small_arms":{"value":1,"range":10},"anti_tank":{"value":-2,"range":4},"assault":2,"cohesion":5,"armour":null,"tank_hunter":true,"squad":null,"at":"H4","aboard":null,"moving":false,"hidden":false},{"id":"HMG","name":"MG 42","kind":"machine-gun","dummy":false,"small_arms":{"value":1,"range":12},"anti_tank":{"value":-2,"range":5},"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":true},{"id":"DU1","name":"Dummy 1","kind":"section","dummy":true,"small_arms":null,"anti_tank":null,"assault":0,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":false},{"id":"DU2","name":"Dummy 2","kind":"section","dummy":true,"small_arms":null,"anti_tank":null,"assault":0,"cohesion":6,"armour":null,"tank_hunter":false,"squad":null,"at":null,"aboard":null,"moving":false,"hidden":false}],"sections":[{"id":"GR1A","name":"Gruppe 1a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":"GR1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR1B","name":"Gruppe 1b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":7,"armour":null,"tank_hunter":false,"squad":"GR1","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR2A","name":"Gruppe 2a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR2B","name":"Gruppe 2b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":6,"armour":null,"tank_hunter":false,"squad":"GR2","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR3A","name":"Gruppe 3a","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"GR3","at":null,"aboard":null,"moving":false,"hidden":false},{"id":"GR3B","name":"Gruppe 3b","kind":"section","dummy":false,"small_arms":{"value":0,"range":8},"anti_tank":null,"assault":1,"cohesion":5,"armour":null,"tank_hunter":false,"squad":"GR3","at":null,"aboard":null,"moving":false,"hidden":false}]}],"mortars":[{"id":"GW","name":"8 cm mortar","primary":2,"secondary":0}]}},"victory":{"objectives":["F3"],"needed":1,"prizes":[{"hex":"J2","points":{"attacker":4,"defender":0}}],"win":52,"draw":62,"text":""}}', '{"secret_starts":{}}', '{"secret_starts":{"DU1":"C5","DU2":"J4","HMG":"G4"}}', 'id = "chapel-hill"
ruleset = "hundred-yards"
title = "Chapel Hill"
briefing = """
The Vosges, October 1944. From the chapel a German observer sees every truck in the valley. Two American platoons, with
their machine guns and mortars, are to take it before dark.

The bridge and the bare slope beyond it are a killing ground. The ford in the west leads into woods that reach almost
to the crest, but that way is slow, and the Germans know of it too. Not every foxhole is manned, and not everything
that looks like infantry is. Mortars pin what they hit, and smoke spoils the aim of what they cannot.
"""

[map]
# . open   r road   = bridge   ~ river   : ford   o orchard   m marsh   W light woods   F heavy woods
# B wooden building   S stone building   ^ hill   A digit is the level. Columns B, D, F, H and J sit half a hex lower.
hexes = """
   A  B  C  D  E  F  G  H  I  J  K
 1 W  W  .  .  .  r  .  .  .  .  .
 2 .  W  .  ^  ^  r1 ^  ^  .  B  .
 3 .  .  W  W1 ^  S1 ^  ^  .  .  .
 4 .  .  W  ^  ^  r1 ^  ^  .  o  o
 5 .  F  W  .  .  r  .  .  .  o  o
 6 .  W  .  .  .  r  .  .  .  .  o
 7 .  W  W  .  .  r  .  .  m  m  .
 8 :  ~  ~  ~  ~  =  ~  ~  ~  ~  ~
 9 .  W  .  .  .  r  .  .  .  W  .
10 .  W  W  .  B  r  .  ^  W1 W  .
11 .  .  W  W  .  r  B  ^  ^  .  .
12 .  .  .  .  .  r  .  .  .  .  W
13 W  .  .  .  .  r  o  o  .  .  W
14 W  W  .  .  .  r  o  o  .  .  .
"""
walls = ["F3-F4", "E4-F3", "F3-G4"]
foxholes = ["C5", "D4", "E4", "G4", "H4", "J4", "G6"]

[victory]
objectives = ["F3"]
points = { J2 = { attacker = 4 } }
win = 52
draw = 62

[attacker]
name = "Americans"
initiative = 3
loss-limit = 2
edge = "south"
mortars = [{ id = "M81", name = "81 mm mortar", type = "81 mm" }, { id = "M60", name = "60 mm mortar", type = "60 mm" }]

[[attacker.platoons]]
name = "1st Platoon"
zone = ["A10-K14"]
units = [
  { id = "LT1", name = "Lieutenant 1", type = "Leader", at = "A10" },
  { id = "SQ1", name = "Squad 1", type = "US squad", assault = 3, at = "A10" },
  { id = "SQ2", name = "Squad 2", type = "US squad", at = "A10" },
  { id = "SQ3", name = "Squad 3", type = "US squad", cohesion = 5, at = "A11" },
]

[[attacker.platoons]]
name = "2nd Platoon"
zone = ["A10-K14"]
units = [
  { id = "LT2", name = "Lieutenant 2", type = "Leader", cohesion = 6, at = "E11" },
  { id = "SQ4", name = "Squad 4", type = "US squad", at = "E11" },
  { id = "SQ5", name = "Squad 5", type = "US squad", cohesion = 5, at = "E10" },
  { id = "SQ6", name = "Squad 6", type = "US squad", cohesion = 5, at = "G11" },
]

[[attacker.platoons]]
name = "Weapons"
support = true
zone = ["A10-K14"]
units = [
  { id = "MG1", name = "MG 1", type = "US MG", at = "I10" },
  { id = "MG2", name = "MG 2", type = "US MG", cohesion = 5, at = "I10" },
]

[defender]
name = "Germans"
axis = true
edge = "north"
mortars = [{ id = "GW", name = "8 cm mortar", type = "81 mm" }]

[[defender.platoons]]
name = "Grenadiers"
zone = ["A1-K6"]
units = [
  { id = "ZF", name = "Zugführer", type = "Leader", at = "F3" },
  { id = "GR1", name = "Gruppe 1", type = "German squad", cohesion = 7, at = "F3" },
  { id = "GR2", name = "Gruppe 2", type = "German squad", at = "D4" },
  { id = "GR3", name = "Gruppe 3", type = "German squad", cohesion = 5, at = "H4" },
  { id = "HMG", name = "MG 42", type = "German MG", at = "G4", hidden = true },
  { id = "DU1", name = "Dummy 1", type = "Dummy", at = "C5" },
  { id = "DU2", name = "Dummy 2", type = "Dummy", at = "J4" },
]
');


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.subscriptions VALUES ('6829c11e-aba9-44d3-84b1-c29e3df04751', 'attacker', NULL, false, false, NULL, NULL, NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('bfb8feed59e53d4aaccbe969e7a40c5de10d6de490004c8968664e583f891bb2', '02c8fe93-d0e7-485a-b88c-af9b017608fb', '9b98c65c-ca39-45ea-95ea-a3bce9d119ee', 'unnamed', 1798888992176, NULL);
INSERT INTO public.tokens VALUES ('7e32064a913f83146b0f161aece3b7426e92a7db77853b57a5abb5fb2111d6b2', '0174b0bb-2d7a-445e-8292-ac105c9aec7d', 'b4b5dd0b-84d2-4fe1-917e-e9cdb6ca71c7', 'unnamed', 1798888992287, NULL);
INSERT INTO public.tokens VALUES ('76870ba66fe9b4733c219986fe1036a2e03bf3659329aa73863f4b995e7b249c', 'c0b4f0c7-5ffe-42bc-b7ec-a318ee40a258', '34ca2cb1-f53c-4883-9a07-29ea0d2f9e05', 'unnamed', 1798888996126, NULL);
INSERT INTO public.tokens VALUES ('1f17931eb9f8b5979381820b1db8b7df1d82f3a4cde3aa79ccb96c611047a296', 'd2ba61d7-a6a8-4d20-93c4-5c6e854d21b4', '34ca2cb1-f53c-4883-9a07-29ea0d2f9e05', 'terminal on vm', 1798888996448, NULL);


--
-- Data for Name: tournament_rows; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tournament_rows VALUES ('d72a42af-0cc0-4ae8-b9da-51369ba67a18', 1, '{"at":1798888992,"play":8184,"charter":{"name":"Spring Open","format":"swiss","scenarios":[{"id":"first-contact","title":"First Contact","sides":["Americans","Germans"],"source":"id = \"first-contact\"\nruleset = \"hundred-yards\"\ntitle = \"First Contact\"\nbriefing = \"\"\"\nFrance, September 1944. Three Shermans feel their way toward a crossroads. The column behind them needs it, and the\nhill above it, within a quarter of an hour. Two assault guns have been left to deny them.\n\nThe road is quick and can be seen from everywhere. The woods to the north and the orchards to the south are slower,\nand a tank that no one sees draws no fire.\n\"\"\"\n\n[map]\n# . open   r road   o orchard   m marsh   W light woods   F heavy woods   B wooden building   ^ hill\n# Columns B, D, F, H and J sit half a hex lower.\nhexes = \"\"\"\n   A B C D E F G H I J K\n 1 . . . . . . . . r . W\n 2 . . W W F W . . r W W\n 3 . . W . . W W . r ^ ^\n 4 . W . . . . . B r ^ ^\n 5 r r r r r r r r r r r\n 6 . W . . . . . . r B .\n 7 . . . o o o . B r . .\n 8 . . o o o o . . r o o\n 9 . . . . m m . . r o o\n\"\"\"\nwalls = [\"G6-H6\", \"G7-H6\"]\n\n[victory]\nobjectives = [\"I5\", \"J4\"]\nwin = 14\ndraw = 20\n\n[attacker]\nname = \"Americans\"\ninitiative = 2\n\n[[attacker.platoons]]\nname = \"Advance Guard\"\nzone = [\"A1-A9\"]\nunits = [\n  { id = \"S1\", name = \"Sherman 1\", atv = 4, range = 24, av = 10, aev = 7, moving = true },\n  { id = \"S2\", name = \"Sherman 2\", atv = 3, range = 21, av = 9, aev = 6, moving = true },\n  { id = \"S3\", name = \"Sherman 3\", atv = 3, range = 21, av = 9, aev = 6, moving = true },\n]\n\n[defender]\nname = \"Germans\"\naxis = true\n\n[[defender.platoons]]\nname = \"Rearguard\"\nzone = [\"H1-K9\"]\nhidden = true\nunits = [\n  { id = \"ST1\", name = \"StuG 1\", atv = 4, range = 24, av = 8, aev = 6 },\n  { id = \"ST2\", name = \"StuG 2\", atv = 3, range = 24, av = 8, aev = 6 },\n]\n"}],"sides":"alternate","pace":{"clock":{"bank":1500000,"increment":5000,"vacation":0,"timeout":"loses"},"brisk":false,"rated":false,"admission":{"by":"tournament"},"listed":true},"round_time":3600000,"tie_breaks":["buchholz","sonneborn-berger","head-to-head","margin"],"decider":"replay","is_unattended":false},"deeds":[{"type":"pass-given","player":null,"to":{"token":"d465fb9528e4f1b4cc89729ca17afca3dfad75e0f32061043b8314d1397bdffc"},"attempt":"d465fb9528e4f1b4cc89729ca17afca3dfad75e0f32061043b8314d1397bdffc"},{"type":"door-set","door":"open"}],"lines":["Anyone may enter."]}');
INSERT INTO public.tournament_rows VALUES ('d72a42af-0cc0-4ae8-b9da-51369ba67a18', 2, '{"at":1798888992,"play":8187,"deeds":[{"type":"entered","name":"Ann"},{"type":"pass-given","player":0,"to":{"token":"1adff9d820ad220749b5676981a98298acda0fc932f41708421fbadfae4e8299"},"attempt":"1adff9d820ad220749b5676981a98298acda0fc932f41708421fbadfae4e8299"},{"type":"marked","player":0,"attendance":"present"}],"lines":["Ann has checked in."]}');
INSERT INTO public.tournament_rows VALUES ('d72a42af-0cc0-4ae8-b9da-51369ba67a18', 3, '{"at":1798888992,"play":8190,"deeds":[{"type":"entered","name":"Bob"},{"type":"pass-given","player":1,"to":{"token":"fdd2cc835819730a4e6bf6797f1bc90471a00eaf2149046964916c996886af9b"},"attempt":"fdd2cc835819730a4e6bf6797f1bc90471a00eaf2149046964916c996886af9b"},{"type":"marked","player":1,"attendance":"present"}],"lines":["Bob has checked in."]}');
INSERT INTO public.tournament_rows VALUES ('d72a42af-0cc0-4ae8-b9da-51369ba67a18', 4, '{"at":1798888992,"play":8192,"key":[null,"47817eda-6e23-46b8-8adb-49698b13c387"],"digest":"8d95db1fc816fcb3","deeds":[{"type":"paired","draw":{"pairs":[{"players":{"attacker":0,"defender":1},"slot":0}],"byes":[]}},{"type":"rounds-set","rounds":1},{"type":"started"},{"type":"game-opened","place":{"round":0,"table":0,"game":0},"players":{"attacker":0,"defender":1},"handicap":0,"id":"a454a306-d35a-4ee1-9f1e-b16533b4dbeb"}],"lines":["Round 1 has been paired.","It has 1 round.","Round 1 has started: First Contact, at 1 table."]}');
INSERT INTO public.tournament_rows VALUES ('b703a202-37c4-4393-b05f-b75c9e29f65d', 1, '{"at":1798888996,"play":12091,"charter":{"name":"Ladder","format":"swiss","scenarios":[{"id":"first-contact","title":"First Contact","sides":["Americans","Germans"],"source":"id = \"first-contact\"\nruleset = \"hundred-yards\"\ntitle = \"First Contact\"\nbriefing = \"\"\"\nFrance, September 1944. Three Shermans feel their way toward a crossroads. The column behind them needs it, and the\nhill above it, within a quarter of an hour. Two assault guns have been left to deny them.\n\nThe road is quick and can be seen from everywhere. The woods to the north and the orchards to the south are slower,\nand a tank that no one sees draws no fire.\n\"\"\"\n\n[map]\n# . open   r road   o orchard   m marsh   W light woods   F heavy woods   B wooden building   ^ hill\n# Columns B, D, F, H and J sit half a hex lower.\nhexes = \"\"\"\n   A B C D E F G H I J K\n 1 . . . . . . . . r . W\n 2 . . W W F W . . r W W\n 3 . . W . . W W . r ^ ^\n 4 . W . . . . . B r ^ ^\n 5 r r r r r r r r r r r\n 6 . W . . . . . . r B .\n 7 . . . o o o . B r . .\n 8 . . o o o o . . r o o\n 9 . . . . m m . . r o o\n\"\"\"\nwalls = [\"G6-H6\", \"G7-H6\"]\n\n[victory]\nobjectives = [\"I5\", \"J4\"]\nwin = 14\ndraw = 20\n\n[attacker]\nname = \"Americans\"\ninitiative = 2\n\n[[attacker.platoons]]\nname = \"Advance Guard\"\nzone = [\"A1-A9\"]\nunits = [\n  { id = \"S1\", name = \"Sherman 1\", atv = 4, range = 24, av = 10, aev = 7, moving = true },\n  { id = \"S2\", name = \"Sherman 2\", atv = 3, range = 21, av = 9, aev = 6, moving = true },\n  { id = \"S3\", name = \"Sherman 3\", atv = 3, range = 21, av = 9, aev = 6, moving = true },\n]\n\n[defender]\nname = \"Germans\"\naxis = true\n\n[[defender.platoons]]\nname = \"Rearguard\"\nzone = [\"H1-K9\"]\nhidden = true\nunits = [\n  { id = \"ST1\", name = \"StuG 1\", atv = 4, range = 24, av = 8, aev = 6 },\n  { id = \"ST2\", name = \"StuG 2\", atv = 3, range = 24, av = 8, aev = 6 },\n]\n"}],"sides":"alternate","pace":{"clock":{"bank":1500000,"increment":5000,"vacation":0,"timeout":"loses"},"brisk":false,"rated":false,"admission":{"by":"tournament"},"listed":true},"round_time":3600000,"tie_breaks":["buchholz","sonneborn-berger","head-to-head","margin"],"decider":"replay","is_unattended":false},"deeds":[{"type":"pass-given","player":null,"to":{"token":"635ea9fd3c2f2eae192b518ac266c613dfdbfdb795a14d3a86e3349e254d4c05"},"attempt":"635ea9fd3c2f2eae192b518ac266c613dfdbfdb795a14d3a86e3349e254d4c05"},{"type":"door-set","door":"open"}],"lines":["Anyone may enter."]}');


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tournaments VALUES ('d72a42af-0cc0-4ae8-b9da-51369ba67a18', 4, 4, NULL, '{"id":"d72a42af-0cc0-4ae8-b9da-51369ba67a18","name":"Spring Open","format":"swiss","stage":"playing","status":"Round 1 of 1, First Contact: 1 table still in play."}', 1798888992);
INSERT INTO public.tournaments VALUES ('b703a202-37c4-4393-b05f-b75c9e29f65d', 1, 0, 0, '{"id":"b703a202-37c4-4393-b05f-b75c9e29f65d","name":"Ladder","format":"swiss","stage":"gathering","status":"Not started: 0 players checked in."}', 1798888996);


--
-- Data for Name: trials; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: unconverted; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: uptime; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uptime VALUES (1798888996340, 12037);


--
-- Data for Name: vacancies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vacancies VALUES ('a38982d9-8ed3-4da7-b9e5-f7ce51906d4e', 2592008180);
INSERT INTO public.vacancies VALUES ('7dccbe35-4aeb-4c9e-aa26-ddc73e94327f', 2592008237);
INSERT INTO public.vacancies VALUES ('4525dcad-1701-4f3b-9c8e-b9f1c7494f02', 2592011922);


--
-- Data for Name: write_up_notes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: write_ups; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: accounts accounts_name_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


--
-- Name: alarms alarms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (match_id);


--
-- Name: archive archive_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (match_id);


--
-- Name: archived_players archived_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archived_players
    ADD CONSTRAINT archived_players_pkey PRIMARY KEY (match_id, seat);


--
-- Name: armies armies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_pkey PRIMARY KEY (account_id, name_key);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (account_id, blocked_id);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (match_id);


--
-- Name: codes codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (hash);


--
-- Name: complaints complaints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.complaints
    ADD CONSTRAINT complaints_pkey PRIMARY KEY (id);


--
-- Name: drafts drafts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (account_id, id);


--
-- Name: library library_account_id_file_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library
    ADD CONSTRAINT library_account_id_file_id_key UNIQUE (account_id, file_id);


--
-- Name: library library_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library
    ADD CONSTRAINT library_pkey PRIMARY KEY (id);


--
-- Name: listings listings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (match_id, side);


--
-- Name: match_rows match_rows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_rows
    ADD CONSTRAINT match_rows_pkey PRIMARY KEY (match_id, number);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: openings openings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.openings
    ADD CONSTRAINT openings_pkey PRIMARY KEY (match_id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: pushes pushes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (match_id, side, device);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (account_id, ruleset);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (match_id);


--
-- Name: request_keys request_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (match_id, seat, key);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id);


--
-- Name: revisions revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (library_id, number);


--
-- Name: saved_states saved_states_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_states
    ADD CONSTRAINT saved_states_pkey PRIMARY KEY (match_id);


--
-- Name: scenarios scenarios_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_pkey PRIMARY KEY (hash);


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (match_id, side);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: tournament_rows tournament_rows_tournament_id_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_rows
    ADD CONSTRAINT tournament_rows_tournament_id_number_key UNIQUE (tournament_id, number);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: trials trials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trials
    ADD CONSTRAINT trials_pkey PRIMARY KEY (scenario_hash);


--
-- Name: unconverted unconverted_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unconverted
    ADD CONSTRAINT unconverted_pkey PRIMARY KEY (match_id);


--
-- Name: vacancies vacancies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vacancies
    ADD CONSTRAINT vacancies_pkey PRIMARY KEY (match_id);


--
-- Name: write_up_notes write_up_notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.write_up_notes
    ADD CONSTRAINT write_up_notes_pkey PRIMARY KEY (write_up_id, step);


--
-- Name: write_ups write_ups_match_id_seat_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.write_ups
    ADD CONSTRAINT write_ups_match_id_seat_key UNIQUE (match_id, seat);


--
-- Name: write_ups write_ups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.write_ups
    ADD CONSTRAINT write_ups_pkey PRIMARY KEY (id);


--
-- Name: accounts_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX accounts_by_address ON public.accounts USING btree (lower(address));


--
-- Name: accounts_by_likeness; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX accounts_by_likeness ON public.accounts USING btree (likeness);


--
-- Name: accounts_by_lower_likeness; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX accounts_by_lower_likeness ON public.accounts USING btree (lower_likeness);


--
-- Name: alarms_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX alarms_by_due ON public.alarms USING btree (due);


--
-- Name: archive_by_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive_by_date ON public.archive USING btree (ended_at);


--
-- Name: archived_players_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archived_players_by_account ON public.archived_players USING btree (account_id);


--
-- Name: archived_players_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archived_players_by_name ON public.archived_players USING btree (entered_key);


--
-- Name: codes_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX codes_by_expiry ON public.codes USING btree (expires_at);


--
-- Name: codes_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX codes_by_owner ON public.codes USING btree (owner);


--
-- Name: listings_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX listings_by_account ON public.listings USING btree (account_id);


--
-- Name: matches_by_scenario; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX matches_by_scenario ON public.matches USING btree (scenario_hash);


--
-- Name: openings_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX openings_by_age ON public.openings USING btree (created_at);


--
-- Name: openings_by_opener; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX openings_by_opener ON public.openings USING btree (opener);


--
-- Name: outbox_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_due ON public.outbox USING btree (due);


--
-- Name: outbox_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_owner ON public.outbox USING btree (owner);


--
-- Name: results_by_scenario; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_scenario ON public.results USING btree (scenario_hash);


--
-- Name: tokens_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_account ON public.tokens USING btree (account_id);


--
-- Name: tournaments_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_due ON public.tournaments USING btree (due);


--
-- Name: tournaments_by_update; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_update ON public.tournaments USING btree (updated_at);


--
-- Name: trials_by_library; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX trials_by_library ON public.trials USING btree (library_id);


--
-- Name: vacancies_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX vacancies_by_due ON public.vacancies USING btree (due);


--
-- Name: match_rows refuse_a_packed_row; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER refuse_a_packed_row AFTER INSERT ON public.match_rows FOR EACH ROW EXECUTE FUNCTION public.refuse_a_packed_row();


--
-- Name: archived_players archived_players_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archived_players
    ADD CONSTRAINT archived_players_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: archived_players archived_players_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archived_players
    ADD CONSTRAINT archived_players_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.archive(match_id) ON DELETE CASCADE;


--
-- Name: armies armies_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_blocked_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: complaints complaints_author_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.complaints
    ADD CONSTRAINT complaints_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: drafts drafts_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: library library_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library
    ADD CONSTRAINT library_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: match_rows match_rows_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_rows
    ADD CONSTRAINT match_rows_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: matches matches_scenario_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_scenario_hash_fkey FOREIGN KEY (scenario_hash) REFERENCES public.scenarios(hash) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: request_keys request_keys_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;


--
-- Name: revisions revisions_library_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_library_id_fkey FOREIGN KEY (library_id) REFERENCES public.library(id) ON DELETE CASCADE;


--
-- Name: saved_states saved_states_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_states
    ADD CONSTRAINT saved_states_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;


--
-- Name: tokens tokens_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: tournament_rows tournament_rows_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_rows
    ADD CONSTRAINT tournament_rows_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);


--
-- Name: trials trials_library_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trials
    ADD CONSTRAINT trials_library_id_fkey FOREIGN KEY (library_id) REFERENCES public.library(id) ON DELETE CASCADE;


--
-- Name: write_up_notes write_up_notes_write_up_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.write_up_notes
    ADD CONSTRAINT write_up_notes_write_up_id_fkey FOREIGN KEY (write_up_id) REFERENCES public.write_ups(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


