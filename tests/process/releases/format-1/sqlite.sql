BEGIN TRANSACTION;
CREATE TABLE "accounts_ledgerentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "amount" bigint NOT NULL, "balance_after" bigint NOT NULL, "round_number" bigint NULL, "created_at" datetime NOT NULL, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_bet_and_payout_a_round" UNIQUE ("wallet_id", "round_number", "kind"), CONSTRAINT "entry_fits_its_kind" CHECK ((("amount" < 0 AND "kind" = 'bet' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" = 'payout' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" IN ('opening', 'refill') AND "round_number" IS NULL))), CONSTRAINT "entry_never_overdraws" CHECK ("balance_after" >= 0));
INSERT INTO "accounts_ledgerentry" VALUES(1,'opening',1000000000,1000000000,NULL,'2026-12-25 10:14:04.494055','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(2,'bet',-370000,999630000,1,'2026-12-25 10:14:04.495628','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(3,'payout',461427,1000091427,1,'2026-12-25 10:14:04.511661','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(4,'bet',-10000000,990091427,2,'2026-12-25 10:14:04.518540','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(5,'bet',-1000000,989091427,3,'2026-12-25 10:14:04.533540','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(6,'refill',10908573,1000000000,NULL,'2026-12-25 10:14:04.545897','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(7,'bet',-1000000,999000000,4,'2026-12-25 10:14:04.555974','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(8,'payout',8730000,1007730000,4,'2026-12-25 10:14:04.560464','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(9,'bet',-100000000,907730000,5,'2026-12-25 10:14:04.567597','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(10,'payout',3983930000,4891660000,5,'2026-12-25 10:14:04.581021','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(11,'bet',-2000000,4889660000,6,'2026-12-25 10:14:04.605904','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(12,'payout',2494200,4892154200,6,'2026-12-25 10:14:04.606425','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(13,'bet',-3000000,4889154200,7,'2026-12-25 10:14:04.633071','6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "accounts_ledgerentry" VALUES(14,'opening',1000000000,1000000000,NULL,'2026-12-25 10:14:04.648770','bf9b838eae8b4737a732736564b2add5');
INSERT INTO "accounts_ledgerentry" VALUES(15,'bet',-5000000,995000000,1,'2026-12-25 10:14:04.649388','bf9b838eae8b4737a732736564b2add5');
INSERT INTO "accounts_ledgerentry" VALUES(16,'payout',6400000,1001400000,1,'2026-12-25 10:14:04.658336','bf9b838eae8b4737a732736564b2add5');
CREATE TABLE "accounts_usage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hour" integer NOT NULL, "action" varchar(20) NOT NULL, "address" varchar(45) NOT NULL, "count" integer NOT NULL, CONSTRAINT "one_count_an_hour" UNIQUE ("hour", "action", "address"));
INSERT INTO "accounts_usage" VALUES(1,499498,'new wallets','127.0.0.1',2);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL);
INSERT INTO "accounts_user" VALUES(1,'pbkdf2_sha256$1000000$BP5IczR6LeCDOHblU2M0to$elsuMHYHkcH0266+RK/Nk27C8YnVmkKZRBuMStpOOGQ=','2026-12-25 10:14:03.724910',1,'owner','','','',1,1,'2026-12-25 10:14:03.711276');
INSERT INTO "accounts_user" VALUES(2,'pbkdf2_sha256$1000000$QIC2j3qbidco8TryDyLgC5$81xCh1HEgdgypyXDM1xHASxVtn/V4z8+DyQLye2pPg8=','2026-12-25 10:14:04.254074',0,'editor','','','',1,1,'2026-12-25 10:14:04.243742');
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES(1,2,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_wallet" ("id" char(32) NOT NULL PRIMARY KEY, "balance" bigint NOT NULL, "rounds_played" bigint NOT NULL, "wagered" bigint NOT NULL, "paid" bigint NOT NULL, "server_seed" varchar(64) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "created_at" datetime NOT NULL, CONSTRAINT "wallet_never_negative" CHECK ("balance" >= 0));
INSERT INTO "accounts_wallet" VALUES('6a9ee17c6c7e48ed85c2f64f5d302ee9',4889154200,6,114370000,3995615627,'c93730544932b93c96d28ae6fd1aa27cd4ccad6047b97d6971519dfd8552f572','{"reveal_map": true, "show_odds": true, "sound": false, "bet_change": 250000, "scene_colour": "ember", "tile_colour": "sky", "pinned_seed": "my pin", "autoplay": {"games": "1", "picks": "2", "turbo": "yes", "stop_on_win": "", "stop_on_loss": "", "on_win": "", "on_win_percent": "", "on_loss": "", "on_loss_percent": "", "tiles": ["8", "2"], "tiles_for": "3x3"}, "stakes": {"1": [3000000, "5x5", 7]}, "cleared_round": 5}','2026-12-25 10:14:04.491714');
INSERT INTO "accounts_wallet" VALUES('bf9b838eae8b4737a732736564b2add5',1001400000,1,5000000,6400000,'4bcd0d91af93e5f8c33e23b1cf340edbe51c0a097443aee9bfd7236dadfd0d7e','{"stakes": {"3": [5000000, "8x2", 4]}}','2026-12-25 10:14:04.647604');
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Editors');
INSERT INTO "auth_group" VALUES(2,'Reviewers');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,8);
INSERT INTO "auth_group_permissions" VALUES(2,1,10);
INSERT INTO "auth_group_permissions" VALUES(3,1,7);
INSERT INTO "auth_group_permissions" VALUES(4,2,16);
INSERT INTO "auth_group_permissions" VALUES(5,2,5);
INSERT INTO "auth_group_permissions" VALUES(6,2,6);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(2,1,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(3,1,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(4,1,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(5,3,'view_wallet','Can view wallet');
INSERT INTO "auth_permission" VALUES(6,4,'view_ledgerentry','Can view ledger entry');
INSERT INTO "auth_permission" VALUES(7,5,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(8,5,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(9,5,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(10,5,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(11,5,'change_game_maths','Can change a game''s maths');
INSERT INTO "auth_permission" VALUES(12,6,'add_historicalgame','Can add historical game');
INSERT INTO "auth_permission" VALUES(13,6,'change_historicalgame','Can change historical game');
INSERT INTO "auth_permission" VALUES(14,6,'delete_historicalgame','Can delete historical game');
INSERT INTO "auth_permission" VALUES(15,6,'view_historicalgame','Can view historical game');
INSERT INTO "auth_permission" VALUES(16,7,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(17,8,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(18,8,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(19,8,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(20,8,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(21,9,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(22,9,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(23,9,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(24,9,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(25,10,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(26,10,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(27,10,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(28,10,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(29,11,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(30,11,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(31,11,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(32,11,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(33,12,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(34,12,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(35,12,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(36,12,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(37,13,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(38,13,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(39,13,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(40,13,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(41,14,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(42,14,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(43,14,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(44,14,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(45,15,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(46,15,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(47,15,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(48,15,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(49,16,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(50,16,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(51,16,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(52,16,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
INSERT INTO "axes_accesslog" VALUES(1,'<unknown>',NULL,'owner','<unknown>','<unknown>','2026-12-25 10:14:03.723612',NULL,'2e9e3048065cc76f170c037ecedb25c1dd5c7f8381ae28af76be0e9deb818cea');
INSERT INTO "axes_accesslog" VALUES(2,'<unknown>',NULL,'editor','<unknown>','<unknown>','2026-12-25 10:14:04.252925',NULL,'ec1c8e864471a24f31f1a709af0fe4d2639ba557e5dfdb870c222b3f2ebc66e2');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'1','Mines',2,'[{"changed": {"fields": ["design_document"]}}]',5,1,'2026-12-25 10:14:03.993973');
INSERT INTO "django_admin_log" VALUES(2,'1','Mines',2,'[{"changed": {"fields": ["Tagline"]}}]',5,2,'2026-12-25 10:14:04.322043');
INSERT INTO "django_admin_log" VALUES(3,'3','Wide',1,'[{"added": {}}]',5,1,'2026-12-25 10:14:04.374888');
INSERT INTO "django_admin_log" VALUES(4,'4','Tall',1,'[{"added": {}}]',5,2,'2026-12-25 10:14:04.419907');
INSERT INTO "django_admin_log" VALUES(5,'1','Mines',2,'[{"changed": {"fields": ["RTP (%)"]}}]',5,1,'2026-12-25 10:14:04.713372');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','user');
INSERT INTO "django_content_type" VALUES(2,'accounts','usage');
INSERT INTO "django_content_type" VALUES(3,'accounts','wallet');
INSERT INTO "django_content_type" VALUES(4,'accounts','ledgerentry');
INSERT INTO "django_content_type" VALUES(5,'games','game');
INSERT INTO "django_content_type" VALUES(6,'games','historicalgame');
INSERT INTO "django_content_type" VALUES(7,'games','round');
INSERT INTO "django_content_type" VALUES(8,'admin','logentry');
INSERT INTO "django_content_type" VALUES(9,'auth','permission');
INSERT INTO "django_content_type" VALUES(10,'auth','group');
INSERT INTO "django_content_type" VALUES(11,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(12,'sessions','session');
INSERT INTO "django_content_type" VALUES(13,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(14,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(15,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(16,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 10:14:03.096228');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-25 10:14:03.102410');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-25 10:14:03.112926');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-25 10:14:03.120142');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-25 10:14:03.126792');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-25 10:14:03.134468');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-25 10:14:03.139383');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-25 10:14:03.141031');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-25 10:14:03.146291');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-25 10:14:03.150172');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-25 10:14:03.153342');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-25 10:14:03.158666');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-25 10:14:03.162484');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-25 10:14:03.165483');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-12-25 10:14:03.178564');
INSERT INTO "django_migrations" VALUES(16,'admin','0001_initial','2026-12-25 10:14:03.186657');
INSERT INTO "django_migrations" VALUES(17,'admin','0002_logentry_remove_auto_add','2026-12-25 10:14:03.199535');
INSERT INTO "django_migrations" VALUES(18,'admin','0003_logentry_add_action_flag_choices','2026-12-25 10:14:03.208409');
INSERT INTO "django_migrations" VALUES(19,'axes','0001_initial','2026-12-25 10:14:03.215200');
INSERT INTO "django_migrations" VALUES(20,'axes','0002_auto_20151217_2044','2026-12-25 10:14:03.248300');
INSERT INTO "django_migrations" VALUES(21,'axes','0003_auto_20160322_0929','2026-12-25 10:14:03.258848');
INSERT INTO "django_migrations" VALUES(22,'axes','0004_auto_20181024_1538','2026-12-25 10:14:03.273330');
INSERT INTO "django_migrations" VALUES(23,'axes','0005_remove_accessattempt_trusted','2026-12-25 10:14:03.279535');
INSERT INTO "django_migrations" VALUES(24,'axes','0006_remove_accesslog_trusted','2026-12-25 10:14:03.286214');
INSERT INTO "django_migrations" VALUES(25,'axes','0007_alter_accessattempt_unique_together','2026-12-25 10:14:03.298814');
INSERT INTO "django_migrations" VALUES(26,'axes','0008_accessfailurelog','2026-12-25 10:14:03.302916');
INSERT INTO "django_migrations" VALUES(27,'axes','0009_add_session_hash','2026-12-25 10:14:03.306968');
INSERT INTO "django_migrations" VALUES(28,'axes','0010_accessattemptexpiration','2026-12-25 10:14:03.313443');
INSERT INTO "django_migrations" VALUES(29,'games','0001_initial','2026-12-25 10:14:03.393248');
INSERT INTO "django_migrations" VALUES(30,'sessions','0001_initial','2026-12-25 10:14:03.396351');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('0lbnaof7c3hu5hraj0kiqnj53x0jkb78','.eJxVjEEOwiAQRe_C2hCgVQaX7nsGMsMMUjU0Ke3KeHfbpAvd_vfef6uI61Li2mSOI6ursur0uxGmp9Qd8APrfdJpqss8kt4VfdCmh4nldTvcv4OCrWx1NmgDsQvoxSWCDBCMdN4EtI4B0bieRJATB-ttBguXPm2JdGCQzurzBflBOFw:1xh2JH:NYtWcjYSsUeh8IR2tJc6VRUIDV7F9-xoKDsH5oFDw3g','2027-01-08 10:14:03.725964');
INSERT INTO "django_session" VALUES('yblj7hsuzn1nm1awgntu13aiqhyv4zap','.eJxVjDsOwjAQBe_iGlnx-hdT0nMGa-1dcADZUpxUiLuTSCmgnZn33iLiupS4dp7jROIsQJx-WcL85LoLemC9N5lbXeYpyT2Rh-3y2ohfl6P9OyjYy7YOCZAtQHZj9kAEQF47o3GjXgEoawa6GXCBHYasR2bPCpnUYANYKz5f1_g3bg:1xh2JI:TwqNXy6G2iYVsZ_sYOhiOZUpyN37SIsmT0BlEazlnQ4','2027-01-08 10:14:04.254926');
CREATE TABLE "games_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "rtp" integer NOT NULL, "grids" text NOT NULL, "default_grid" varchar(5) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, CONSTRAINT "game_rtp_in_range" CHECK ("rtp" BETWEEN 8000 AND 10000), CONSTRAINT "game_limits_in_order" CHECK (("max_bet" >= ("min_bet") AND "max_win" > 0 AND "min_bet" > 0)));
INSERT INTO "games_game" VALUES(1,'mines','Mines','Edited by the editor','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-09-16','2026-12-25','midnight','yellow','mines',9800,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000);
INSERT INTO "games_game" VALUES(2,'mines-classic','Mines Classic','The five-by-five board, with 1 to 24 mines.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and how many of the 25 tiles are mines, then press Play.
2. **Pick a tile.** Each gem raises your win. One mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick, take the win on the button or go again.

The round pays by itself when you find the last gem, or when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.','## Intent

Mines Classic is for players who already know the genre: one 5x5 board, and a free choice of 1 to 24 mines. It runs on the engine of [Mines](/games/mines/), whose design document describes the round flow and the options. Only the data differs.

## Maths

The design RTP is 99%. A multiplier is the RTP divided by the chance of surviving that many picks, rounded half up to four decimals.

| Mines | Picks | Survival | Multiplier |
| ---: | ---: | ---: | ---: |
| 1 | 1 | 96.00% | 1.0313 |
| 3 | 2 | 77.00% | 1.2857 |
| 3 | 3 | 66.96% | 1.4786 |
| 24 | 1 | 4.00% | 24.7500 |

The default is three mines, which lets most rounds run for a few picks.','2026-12-25','2026-12-25','plum','violet','mines',9900,'5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000);
INSERT INTO "games_game" VALUES(3,'wide','Wide','Edited by the editor','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-12-25','2026-12-25','midnight','yellow','mines',9600,'8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000);
INSERT INTO "games_game" VALUES(4,'towers','Tall','','Us','idea',0,'','','2026-12-25','2026-12-25','midnight','yellow','',9700,'','',100000,100000000,10000000000,30000,1000);
CREATE TABLE "games_historicalgame" ("id" bigint NOT NULL, "slug" varchar(50) NOT NULL, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "rtp" integer NOT NULL, "grids" text NOT NULL, "default_grid" varchar(5) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, "history_id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "history_date" datetime NOT NULL, "history_change_reason" varchar(100) NULL, "history_type" varchar(1) NOT NULL, "history_user_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.','2026-09-16','2026-09-16','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,1,'2026-12-25 10:14:03.446591',NULL,'+',NULL);
INSERT INTO "games_historicalgame" VALUES(2,'mines-classic','Mines Classic','The five-by-five board, with 1 to 24 mines.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and how many of the 25 tiles are mines, then press Play.
2. **Pick a tile.** Each gem raises your win. One mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick, take the win on the button or go again.

The round pays by itself when you find the last gem, or when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.','## Intent

Mines Classic is for players who already know the genre: one 5x5 board, and a free choice of 1 to 24 mines. It runs on the engine of [Mines](/games/mines/), whose design document describes the round flow and the options. Only the data differs.

## Maths

The design RTP is 99%. A multiplier is the RTP divided by the chance of surviving that many picks, rounded half up to four decimals.

| Mines | Picks | Survival | Multiplier |
| ---: | ---: | ---: | ---: |
| 1 | 1 | 96.00% | 1.0313 |
| 3 | 2 | 77.00% | 1.2857 |
| 3 | 3 | 66.96% | 1.4786 |
| 24 | 1 | 4.00% | 24.7500 |

The default is three mines, which lets most rounds run for a few picks.','2026-12-25','2026-12-25','plum','violet','mines',9900,'5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000,2,'2026-12-25 10:14:03.448204',NULL,'+',NULL);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-09-16','2026-12-25','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,3,'2026-12-25 10:14:03.992994',NULL,'~',1);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Edited by the editor','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-09-16','2026-12-25','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,4,'2026-12-25 10:14:04.321353',NULL,'~',2);
INSERT INTO "games_historicalgame" VALUES(3,'wide','Wide','Edited by the editor','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-12-25','2026-12-25','midnight','yellow','mines',9600,'8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,5,'2026-12-25 10:14:04.374104',NULL,'+',1);
INSERT INTO "games_historicalgame" VALUES(4,'towers','Tall','','Us','idea',0,'','','2026-12-25','2026-12-25','midnight','yellow','',9700,'','',100000,100000000,10000000000,30000,1000,6,'2026-12-25 10:14:04.419074',NULL,'+',2);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Edited by the editor','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

| Grid | Mines | Picks | Multiplier at 97% |
| --- | ---: | ---: | ---: |
| 3x3 | 1 | 1 | 1.0913 |
| 3x3 | 1 | 2 | 1.2471 |
| 3x3 | 1 | 8 | 8.7300 |
| 5x5 | 3 | 3 | 1.4487 |
| 5x5 | 17 | 1 | 3.0313 |

Mines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.

## A round

| Phase | The board | The main button |
| --- | --- | --- |
| Idle | dimmed, with the last round still on it | Play, which takes the bet |
| Playing, before a pick | live | off, so a double click costs nothing |
| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |
| Round over | a mine is red | off for a moment, then Idle |

| Ending | Cause | Pays |
| --- | --- | --- |
| Mine | a mine is picked | nothing |
| Cashed | cashing out or quitting after a safe pick | bet × multiplier |
| No win | cashing out or quitting before any pick | nothing |
| Max win | no safe tile is left | bet × multiplier |
| Limit | the next rung would pay more than the max win | bet × multiplier |

A win of three times the bet or more gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

## Options

- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.
- **Bet Change** is the step of the − and + buttons.
- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.
- **Show Odds** prints the chance that the next pick is safe.
- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.

The info panel holds the rules, and a table of odds and prizes that follows the round.

## Autoplay, history and simulation

Autoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.

A closing paragraph.','2026-09-16','2026-12-25','midnight','yellow','mines',9800,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,7,'2026-12-25 10:14:04.712602',NULL,'~',1);
CREATE TABLE "games_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" bigint NOT NULL, "autoplay" bool NOT NULL, "started_at" datetime NOT NULL, "grid" varchar(5) NOT NULL, "mines" smallint NOT NULL, "rtp" integer NOT NULL, "bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "client_seed" varchar(64) NOT NULL, "server_seed_hash" varchar(64) NOT NULL, "server_seed" varchar(64) NOT NULL, "pick_log" text NOT NULL CHECK ((JSON_VALID("pick_log") OR "pick_log" IS NULL)), "pick_count" smallint NOT NULL, "outcome" varchar(10) NOT NULL, "multiplier" bigint NULL, "payout" bigint NULL, "big_win" bool NOT NULL, "ended_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "round_number_once" UNIQUE ("wallet_id", "number"), CONSTRAINT "round_has_a_bet" CHECK ("bet" > 0), CONSTRAINT "round_is_open_or_settled" CHECK ((("ended_at" IS NULL AND "multiplier" IS NULL AND "outcome" = 'open' AND "payout" IS NULL AND "server_seed" = '') OR (NOT ("server_seed" = '') AND "ended_at" IS NOT NULL AND "multiplier" IS NOT NULL AND "outcome" IN ('mine', 'cashed', 'no-win', 'max-win', 'limit') AND "payout" >= 0 AND "payout" IS NOT NULL))));
INSERT INTO "games_round" VALUES(1,1,0,'2026-12-25 10:14:04.495134','3x3',1,9700,370000,10000000000,30000,'seed 0','e758e0db0cc3dc6f30d4032280bf23ecda5c6a5fdda06969563964b6fb104d46','dccfd27b8a4ca0ccbfbe967caa6e602343dad4f4a86a23430cd3abebac47c7d6','{"format": 1, "picks": [{"tile": 0, "draw": 4, "at": "2026-12-25T10:14:04.502+00:00"}, {"tile": 1, "draw": 5, "at": "2026-12-25T10:14:04.507+00:00"}]}',2,'cashed',12471,461427,0,'2026-12-25 10:14:04.511373',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(2,2,0,'2026-12-25 10:14:04.518166','4x4',3,9700,10000000,10000000000,30000,'seed 0','09319ef674b281dc4f27f4d867a12c36c38c0cd0ff1d79c1a200ee583005e89f','d0cf1b94e01205bcb15b50ee17bf038d8bcd95caa68731da301a4e94ccf3ecfa','{"format": 1, "picks": [{"tile": 0, "draw": 3, "at": "2026-12-25T10:14:04.523+00:00"}, {"tile": 1, "draw": 1, "at": "2026-12-25T10:14:04.526+00:00"}]}',2,'mine',0,0,0,'2026-12-25 10:14:04.526989',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(3,3,0,'2026-12-25 10:14:04.532800','3x3',1,9700,1000000,10000000000,30000,'=Zoë 幸运','9371eade87d05866b7c687721e1731ab07b4877dbc1182f65948dbded07c90c2','ca45bc43dbb21263ffeff92e9fc40528a706a33a5e0d47791fb85e9258f964e7','{"format": 1, "picks": []}',0,'no-win',0,0,0,'2026-12-25 10:14:04.539329',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(4,4,0,'2026-12-25 10:14:04.555597','3x3',8,9700,1000000,10000000000,30000,'seed 2','021a338dbf9beb745660d964119459319d860bfb021b13dfbd54ace9e1427d40','651c03e434562fbc2298011d09d9e8efe25b3be8d86b2eb8db5286d3be50ea47','{"format": 1, "picks": [{"tile": 0, "draw": 8, "at": "2026-12-25T10:14:04.560+00:00"}]}',1,'max-win',87300,8730000,1,'2026-12-25 10:14:04.560319',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(5,5,0,'2026-12-25 10:14:04.567209','5x5',17,9700,100000000,10000000000,30000,'seed 36','dc33014dc91bd4b66cea31e417a6a5411dc475a3a13d1bf9e85d04606969bf5f','7eca30bc6319cfc36e8d7336de64de361f115477375cbfac102d7a0bb722a8f8','{"format": 1, "picks": [{"tile": 0, "draw": 22, "at": "2026-12-25T10:14:04.572+00:00"}, {"tile": 1, "draw": 22, "at": "2026-12-25T10:14:04.576+00:00"}, {"tile": 2, "draw": 22, "at": "2026-12-25T10:14:04.580+00:00"}]}',3,'limit',398393,3983930000,1,'2026-12-25 10:14:04.580844',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(6,6,1,'2026-12-25 10:14:04.605501','3x3',1,9700,2000000,10000000000,30000,'seed 0','41f2d40adef5d26de72967ef8ea102e70eb82c02d18c7e15f315bf03182b7117','638735c22079029c237542a9334d0f5ca7b0f9c979e73bd81532c55192345ec9','{"format": 1, "picks": [{"tile": 8, "draw": 2, "at": "2026-12-25T10:14:04.606+00:00"}, {"tile": 2, "draw": 6, "at": "2026-12-25T10:14:04.606+00:00"}]}',2,'cashed',12471,2494200,0,'2026-12-25 10:14:04.606299',1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(7,7,0,'2026-12-25 10:14:04.632678','5x5',7,9700,3000000,10000000000,30000,'seed 0','0f5d18e4e90593ee8b41816187ac739d0146904a32efdae30bca2551c3433497','','{"format": 1, "picks": [{"tile": 12, "draw": 23, "at": "2026-12-25T10:14:04.637+00:00"}, {"tile": 3, "draw": 17, "at": "2026-12-25T10:14:04.641+00:00"}]}',2,'open',NULL,NULL,0,NULL,1,'6a9ee17c6c7e48ed85c2f64f5d302ee9');
INSERT INTO "games_round" VALUES(8,1,0,'2026-12-25 10:14:04.649073','8x2',4,9600,5000000,10000000000,30000,'seed 0','cbaa5de9209a800056fd46941dead1187f941695d27a98d67f025fa87f7b56e3','6631cca7832d0abbaf2f19acb904ef3411c7a2f4a22662826f8346a8b826d092','{"format": 1, "picks": [{"tile": 0, "draw": 5, "at": "2026-12-25T10:14:04.654+00:00"}]}',1,'cashed',12800,6400000,0,'2026-12-25 10:14:04.658181',3,'bf9b838eae8b4737a732736564b2add5');
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "accounts_user_groups_user_id_group_id_59c0b32f_uniq" ON "accounts_user_groups" ("user_id", "group_id");
CREATE INDEX "accounts_user_groups_user_id_52b62117" ON "accounts_user_groups" ("user_id");
CREATE INDEX "accounts_user_groups_group_id_bd11a704" ON "accounts_user_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_user_user_permissions_user_id_permission_id_2ab516c2_uniq" ON "accounts_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "accounts_user_user_permissions_user_id_e4f0a161" ON "accounts_user_user_permissions" ("user_id");
CREATE INDEX "accounts_user_user_permissions_permission_id_113bb443" ON "accounts_user_user_permissions" ("permission_id");
CREATE INDEX "wallet_by_time" ON "accounts_wallet" ("created_at", "id");
CREATE INDEX "entry_by_wallet" ON "accounts_ledgerentry" ("wallet_id", "id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "games_historicalgame_id_f962a6e2" ON "games_historicalgame" ("id");
CREATE INDEX "games_historicalgame_slug_e8e9a9c5" ON "games_historicalgame" ("slug");
CREATE INDEX "games_historicalgame_history_date_0c5caa77" ON "games_historicalgame" ("history_date");
CREATE INDEX "games_historicalgame_history_user_id_80107af2" ON "games_historicalgame" ("history_user_id");
CREATE UNIQUE INDEX "one_open_round" ON "games_round" ("wallet_id") WHERE "outcome" = 'open';
CREATE INDEX "round_by_time" ON "games_round" ("started_at", "id");
CREATE INDEX "round_by_game" ON "games_round" ("game_id", "started_at", "id");
CREATE INDEX "round_by_outcome" ON "games_round" ("outcome", "started_at", "id");
CREATE INDEX "round_by_grid" ON "games_round" ("grid", "started_at", "id");
CREATE INDEX "round_big_wins" ON "games_round" ("started_at", "id") WHERE "big_win";
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',30);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',16);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',52);
INSERT INTO "sqlite_sequence" VALUES('auth_group',2);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',5);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',2);
INSERT INTO "sqlite_sequence" VALUES('games_game',4);
INSERT INTO "sqlite_sequence" VALUES('games_historicalgame',7);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',6);
INSERT INTO "sqlite_sequence" VALUES('accounts_user',2);
INSERT INTO "sqlite_sequence" VALUES('accounts_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_usage',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_ledgerentry',16);
INSERT INTO "sqlite_sequence" VALUES('games_round',8);
COMMIT;