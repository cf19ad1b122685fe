BEGIN TRANSACTION;
CREATE TABLE "accounts_closedwallet" ("id" char(32) NOT NULL PRIMARY KEY);
CREATE TABLE "accounts_ledgerentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "amount" bigint NOT NULL, "balance_after" bigint NOT NULL, "round_number" bigint NULL, "created_at" datetime NOT NULL, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_bet_and_payout_a_round" UNIQUE ("wallet_id", "round_number", "kind"), CONSTRAINT "entry_fits_its_kind" CHECK ((("amount" < 0 AND "kind" = 'bet' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" = 'payout' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" IN ('opening', 'refill') AND "round_number" IS NULL))), CONSTRAINT "entry_never_overdraws" CHECK ("balance_after" >= 0));
INSERT INTO "accounts_ledgerentry" VALUES(1,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:13.671745','cd33e2a5a442426f9b1b068a3faae89e');
INSERT INTO "accounts_ledgerentry" VALUES(2,'bet',-1000000,999000000,1,'2026-12-31 13:55:13.673553','cd33e2a5a442426f9b1b068a3faae89e');
INSERT INTO "accounts_ledgerentry" VALUES(3,'payout',1500000,1000500000,1,'2026-12-31 13:55:13.673745','cd33e2a5a442426f9b1b068a3faae89e');
INSERT INTO "accounts_ledgerentry" VALUES(4,'bet',-1000000,999500000,2,'2026-12-31 13:55:13.696602','cd33e2a5a442426f9b1b068a3faae89e');
INSERT INTO "accounts_ledgerentry" VALUES(5,'payout',940000,1000440000,2,'2026-12-31 13:55:13.696717','cd33e2a5a442426f9b1b068a3faae89e');
INSERT INTO "accounts_ledgerentry" VALUES(6,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:13.931228','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(7,'bet',-1000000,999000000,1,'2026-12-31 13:55:13.932136','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(8,'payout',15000000,1014000000,1,'2026-12-31 13:55:13.932265','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(9,'bet',-1000000,1013000000,2,'2026-12-31 13:55:13.945447','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(10,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.147256','9713f07457504a91a31ce4dfab626fab');
INSERT INTO "accounts_ledgerentry" VALUES(11,'bet',-1000000,999000000,1,'2026-12-31 13:55:14.147960','9713f07457504a91a31ce4dfab626fab');
INSERT INTO "accounts_ledgerentry" VALUES(12,'payout',2000000,1001000000,1,'2026-12-31 13:55:14.148052','9713f07457504a91a31ce4dfab626fab');
INSERT INTO "accounts_ledgerentry" VALUES(13,'bet',-1000000,1000000000,2,'2026-12-31 13:55:14.157498','9713f07457504a91a31ce4dfab626fab');
INSERT INTO "accounts_ledgerentry" VALUES(14,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.348002','e23313f42e634c8488c46f4bf013f0c5');
INSERT INTO "accounts_ledgerentry" VALUES(15,'bet',-1000000,999000000,1,'2026-12-31 13:55:14.348622','e23313f42e634c8488c46f4bf013f0c5');
INSERT INTO "accounts_ledgerentry" VALUES(16,'payout',2000000,1001000000,1,'2026-12-31 13:55:14.348702','e23313f42e634c8488c46f4bf013f0c5');
INSERT INTO "accounts_ledgerentry" VALUES(17,'bet',-1000000,1000000000,2,'2026-12-31 13:55:14.356135','e23313f42e634c8488c46f4bf013f0c5');
INSERT INTO "accounts_ledgerentry" VALUES(18,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.562711','a7ad44c93e584b829e6b6f72f5da3eba');
INSERT INTO "accounts_ledgerentry" VALUES(19,'bet',-1000000,999000000,1,'2026-12-31 13:55:14.563323','a7ad44c93e584b829e6b6f72f5da3eba');
INSERT INTO "accounts_ledgerentry" VALUES(20,'payout',1100000,1000100000,1,'2026-12-31 13:55:14.563422','a7ad44c93e584b829e6b6f72f5da3eba');
INSERT INTO "accounts_ledgerentry" VALUES(21,'bet',-1000000,999100000,2,'2026-12-31 13:55:14.572962','a7ad44c93e584b829e6b6f72f5da3eba');
INSERT INTO "accounts_ledgerentry" VALUES(22,'payout',500000,999600000,2,'2026-12-31 13:55:14.573061','a7ad44c93e584b829e6b6f72f5da3eba');
INSERT INTO "accounts_ledgerentry" VALUES(23,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.750867','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(24,'bet',-1000000,999000000,1,'2026-12-31 13:55:14.751622','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(25,'payout',9000000,1008000000,1,'2026-12-31 13:55:14.751777','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(26,'bet',-1000000,1007000000,2,'2026-12-31 13:55:14.760491','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(27,'payout',200000,1007200000,2,'2026-12-31 13:55:14.760586','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(28,'bet',-1000000,1012000000,3,'2026-12-31 13:55:14.787410','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(29,'bet',-1000000,1011000000,4,'2026-12-31 13:55:14.794741','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(30,'bet',-1000000,1010000000,5,'2026-12-31 13:55:14.803693','b01eb08ac43148f98fc50a2bc79a823d');
INSERT INTO "accounts_ledgerentry" VALUES(31,'bet',-1000000,1006200000,3,'2026-12-31 13:55:14.840338','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(32,'payout',200000,1006400000,3,'2026-12-31 13:55:14.840423','ef6bcecfe1e14e77b399881cc54d9660');
INSERT INTO "accounts_ledgerentry" VALUES(33,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.862766','a617f980270b4cae8fefaee06220e58f');
INSERT INTO "accounts_ledgerentry" VALUES(34,'bet',-7000000,993000000,1,'2026-12-31 13:55:14.863211','a617f980270b4cae8fefaee06220e58f');
INSERT INTO "accounts_ledgerentry" VALUES(35,'payout',8729700,1001729700,1,'2026-12-31 13:55:14.871637','a617f980270b4cae8fefaee06220e58f');
INSERT INTO "accounts_ledgerentry" VALUES(36,'bet',-10000000,991729700,2,'2026-12-31 13:55:14.878103','a617f980270b4cae8fefaee06220e58f');
INSERT INTO "accounts_ledgerentry" VALUES(37,'bet',-3000000,988729700,3,'2026-12-31 13:55:14.886350','a617f980270b4cae8fefaee06220e58f');
INSERT INTO "accounts_ledgerentry" VALUES(38,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:14.906174','8e6aa211b13546a68a89b729fd4d9e04');
INSERT INTO "accounts_ledgerentry" VALUES(39,'bet',-1000000,999000000,1,'2026-12-31 13:55:14.906654','8e6aa211b13546a68a89b729fd4d9e04');
INSERT INTO "accounts_ledgerentry" VALUES(40,'payout',2182500,1001182500,1,'2026-12-31 13:55:14.939207','8e6aa211b13546a68a89b729fd4d9e04');
INSERT INTO "accounts_ledgerentry" VALUES(41,'opening',1000000000,1000000000,NULL,'2026-12-31 13:55:15.004374','0f20290971a343e0bc30e189d96ec1ae');
INSERT INTO "accounts_ledgerentry" VALUES(42,'bet',-5000000,995000000,1,'2026-12-31 13:55:15.004999','0f20290971a343e0bc30e189d96ec1ae');
INSERT INTO "accounts_ledgerentry" VALUES(43,'payout',6400000,1001400000,1,'2026-12-31 13:55:15.014137','0f20290971a343e0bc30e189d96ec1ae');
CREATE TABLE "accounts_tombstone" ("digest" varchar(64) NOT NULL PRIMARY KEY, "newest_round" bigint NOT NULL);
INSERT INTO "accounts_tombstone" VALUES('94e51e8f738b1fa7be9bcb2e05e5e1bf13111d243ff92c33347683cc32f5be63',22);
CREATE TABLE "accounts_usage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hour" integer NOT NULL, "action" varchar(20) NOT NULL, "address" varchar(45) NOT NULL, "count" integer NOT NULL, CONSTRAINT "one_count_an_hour" UNIQUE ("hour", "action", "address"));
INSERT INTO "accounts_usage" VALUES(1,499645,'new wallets','127.0.0.1',10);
INSERT INTO "accounts_usage" VALUES(2,499645,'notes','127.0.0.1',2);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL);
INSERT INTO "accounts_user" VALUES(1,'pbkdf2_sha256$1000000$lyfvgOv3KCrJuYR08ZSJsd$lhS8h0n7IQSCi2XlzB0OX0jlpfw1QLNA0v4NHeGTcU8=','2026-12-31 13:55:11.795745',1,'owner','Ada','King','',1,1,'2026-12-31 13:55:11.786063');
INSERT INTO "accounts_user" VALUES(2,'pbkdf2_sha256$1000000$khD7lO8Fh5P8qOzcIXyETc$3J973YoPLegtCmJlk4adUY8xgxJxHCfdipRKXO8x5Is=','2026-12-31 13:55:12.040754',1,'jo77','','','',1,1,'2026-12-31 13:55:12.032580');
INSERT INTO "accounts_user" VALUES(3,'pbkdf2_sha256$1000000$TfANl5KWlzf0PBmbOSyVp5$l6mrz530QlCtE29d1ULwAtPMjrQlCv+vx8+nFpbrQ2w=','2026-12-31 13:55:12.350451',0,'editor','','','',1,1,'2026-12-31 13:55:12.341461');
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES(1,3,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_wallet" ("id" char(32) NOT NULL PRIMARY KEY, "balance" bigint NOT NULL, "rounds_played" bigint NOT NULL, "wagered" bigint NOT NULL, "paid" bigint NOT NULL, "server_seed" varchar(64) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "created_at" datetime NOT NULL, CONSTRAINT "wallet_never_negative" CHECK ("balance" >= 0));
INSERT INTO "accounts_wallet" VALUES('cd33e2a5a442426f9b1b068a3faae89e',1000440000,2,2000000,2440000,'1380ca3e84f7265c78815f1ec9e5ff2bea5ef7b367202094411521db7ef8dd43','{"stakes": {"5": [1000000, "medium"]}, "sessions": {"5": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 2000000, "net": 440000, "best": 15000, "chart": [[0, 0], [1, 500000], [2, 440000]], "recent": [[2, 9400], [1, 15000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:13.668775');
INSERT INTO "accounts_wallet" VALUES('b01eb08ac43148f98fc50a2bc79a823d',1010000000,5,5000000,15000000,'7426e35dfc6c2442be07a3b4abce7a2d602cad3fb8ed9213312c723852a962ba','{"stakes": {"5": [1000000, "high"]}, "sessions": {"5": {"since": 1, "rounds": 5, "won": 1, "lost": 4, "wagered": 5000000, "net": 10000000, "best": 150000, "chart": [[0, 0], [1, 14000000], [2, 13000000], [3, 12000000], [4, 11000000], [5, 10000000]], "recent": [[15, 0], [14, 0], [13, 0], [4, 0], [3, 150000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:13.929088');
INSERT INTO "accounts_wallet" VALUES('9713f07457504a91a31ce4dfab626fab',1000000000,2,2000000,2000000,'aac382200ca69169aa0c5707f091f3e5c4318bea7e0668da6e35d8afc9e889ca','{"stakes": {"6": [1000000, "medium"]}, "sessions": {"6": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 2000000, "net": 0, "best": 20000, "chart": [[0, 0], [1, 1000000], [2, 0]], "recent": [[6, 0], [5, 20000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.145703');
INSERT INTO "accounts_wallet" VALUES('e23313f42e634c8488c46f4bf013f0c5',1000000000,2,2000000,2000000,'d6461a895a6b62b998ce144939a41e5c03083a9fecdfb3171196e6835c137a04','{"stakes": {"6": [1000000, "medium"]}, "sessions": {"6": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 2000000, "net": 0, "best": 20000, "chart": [[0, 0], [1, 1000000], [2, 0]], "recent": [[8, 0], [7, 20000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.346331');
INSERT INTO "accounts_wallet" VALUES('a7ad44c93e584b829e6b6f72f5da3eba',999600000,2,2000000,1600000,'ee5a9a3aa1851b738a2259c11ebda9afd584b64caf63f8c224b4e6649a7cb793','{"stakes": {"4": [1000000, 8, "low"]}, "sessions": {"4": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 2000000, "net": -400000, "best": 11000, "chart": [[0, 0], [1, 100000], [2, -400000]], "recent": [[10, 5000], [9, 11000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.561334');
INSERT INTO "accounts_wallet" VALUES('ef6bcecfe1e14e77b399881cc54d9660',1006400000,3,3000000,9400000,'e625ef56fda6dab7953a0aceada8f54b6e5f178d54566e26f960efb669d8f956','{"autoplay_by_game": {"4": {"games": "3", "stop_on_loss": "7.50", "on_loss": "up", "tiles_for": "16 rows", "turbo": "yes"}}, "stakes": {"4": [1000000, 16, "high"]}, "sessions": {"4": {"since": 1, "rounds": 3, "won": 1, "lost": 2, "wagered": 3000000, "net": 6400000, "best": 90000, "chart": [[0, 0], [1, 8000000], [2, 7200000], [3, 6400000]], "recent": [[16, 2000], [12, 2000], [11, 90000]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.749425');
INSERT INTO "accounts_wallet" VALUES('a617f980270b4cae8fefaee06220e58f',988729700,2,17000000,8729700,'b626297074d0c0c3b7febaeb2e150a7d029f5eb520e9a86bb28ec0cfeeaeaf7a','{"stakes": {"1": [3000000, "5x5", 7]}, "sessions": {"1": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 17000000, "net": -8270300, "best": 12471, "chart": [[0, 0], [1, 1729700], [2, -8270300]], "recent": [[18, 0], [17, 12471]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.861197');
INSERT INTO "accounts_wallet" VALUES('8e6aa211b13546a68a89b729fd4d9e04',1001182500,1,1000000,2182500,'8a6eebb512e92dca01afd4483663aa233097a64d74a643774b5dc3ec56a9633c','{"stakes": {"3": [1000000, "medium"]}, "sessions": {"3": {"since": 1, "rounds": 1, "won": 1, "lost": 0, "wagered": 1000000, "net": 1182500, "best": 21825, "chart": [[0, 0], [1, 1182500]], "recent": [[20, 21825]], "stride": 1, "nets": []}}}','2026-12-31 13:55:14.904601');
INSERT INTO "accounts_wallet" VALUES('0f20290971a343e0bc30e189d96ec1ae',1001400000,1,5000000,6400000,'7439c290890ac59e403201fa5771817faacae48aab4c419f80f96a663f547b4f','{"stakes": {"7:1": [5000000, "8x2", 4]}, "sessions": {"7": {"since": 1, "rounds": 1, "won": 1, "lost": 0, "wagered": 5000000, "net": 1400000, "best": 12800, "chart": [[0, 0], [1, 1400000]], "recent": [[21, 12800]], "stride": 1, "nets": []}}}','2026-12-31 13:55:15.002857');
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Editors');
INSERT INTO "auth_group" VALUES(2,'Reviewers');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,7);
INSERT INTO "auth_group_permissions" VALUES(2,1,8);
INSERT INTO "auth_group_permissions" VALUES(3,1,10);
INSERT INTO "auth_group_permissions" VALUES(4,1,17);
INSERT INTO "auth_group_permissions" VALUES(5,1,18);
INSERT INTO "auth_group_permissions" VALUES(6,1,19);
INSERT INTO "auth_group_permissions" VALUES(7,1,21);
INSERT INTO "auth_group_permissions" VALUES(8,2,5);
INSERT INTO "auth_group_permissions" VALUES(9,2,6);
INSERT INTO "auth_group_permissions" VALUES(10,2,16);
INSERT INTO "auth_group_permissions" VALUES(11,2,18);
INSERT INTO "auth_group_permissions" VALUES(12,2,19);
INSERT INTO "auth_group_permissions" VALUES(13,2,21);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(2,1,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(3,1,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(4,1,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(5,3,'view_wallet','Can view wallet');
INSERT INTO "auth_permission" VALUES(6,4,'view_ledgerentry','Can view ledger entry');
INSERT INTO "auth_permission" VALUES(7,7,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(8,7,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(9,7,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(10,7,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(11,7,'change_game_maths','Can change a game''s maths');
INSERT INTO "auth_permission" VALUES(12,8,'add_historicalgame','Can add historical game');
INSERT INTO "auth_permission" VALUES(13,8,'change_historicalgame','Can change historical game');
INSERT INTO "auth_permission" VALUES(14,8,'delete_historicalgame','Can delete historical game');
INSERT INTO "auth_permission" VALUES(15,8,'view_historicalgame','Can view historical game');
INSERT INTO "auth_permission" VALUES(16,9,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(17,10,'view_demo_round','Can view rounds played through demo links');
INSERT INTO "auth_permission" VALUES(18,20,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(19,20,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(20,20,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(21,20,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(22,21,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(23,21,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(24,21,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(25,21,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(26,22,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(27,22,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(28,22,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(29,22,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(30,23,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(31,23,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(32,23,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(33,23,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(34,24,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(35,24,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(36,24,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(37,24,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(38,25,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(39,25,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(40,25,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(41,25,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(42,26,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(43,26,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(44,26,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(45,26,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(46,27,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(47,27,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(48,27,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(49,27,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(50,28,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(51,28,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(52,28,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(53,28,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(54,29,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(55,29,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(56,29,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(57,29,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
INSERT INTO "axes_accesslog" VALUES(1,'<unknown>',NULL,'owner','<unknown>','<unknown>','2026-12-31 13:55:11.794741',NULL,'91ea2359530a64dfac7a765af4aacd5687136dfe333ee484e774887fc644d7d7');
INSERT INTO "axes_accesslog" VALUES(2,'<unknown>',NULL,'jo77','<unknown>','<unknown>','2026-12-31 13:55:12.039786',NULL,'4970e58b39c371cbe4517822573dced891ede0338cfb304df4fe748c770dbde1');
INSERT INTO "axes_accesslog" VALUES(3,'<unknown>',NULL,'editor','<unknown>','<unknown>','2026-12-31 13:55:12.349564',NULL,'1a51fca6680bdb423d952810f55392e46e2cf43d5e5020b06115404ed543e43f');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'1','Mines',2,'[{"changed": {"fields": ["design_document"]}}]',7,1,'2026-12-31 13:55:12.974507');
INSERT INTO "django_admin_log" VALUES(2,'1','Mines',2,'[{"changed": {"fields": ["art", "How it plays in Spanish", "Tagline in German"]}}]',7,3,'2026-12-31 13:55:13.306591');
INSERT INTO "django_admin_log" VALUES(3,'7','Wide',1,'[{"added": {}}]',7,1,'2026-12-31 13:55:13.407490');
INSERT INTO "django_admin_log" VALUES(4,'1','Testers',1,'[{"added": {}}]',10,3,'2026-12-31 13:55:13.447500');
INSERT INTO "django_admin_log" VALUES(5,'5','Wheel',2,'[{"changed": {"fields": ["Set-ups"]}}]',7,1,'2026-12-31 13:55:13.640223');
INSERT INTO "django_admin_log" VALUES(6,'5','Wheel',2,'[{"changed": {"fields": ["Set-ups", "Default set-up"]}}]',7,1,'2026-12-31 13:55:13.903156');
INSERT INTO "django_admin_log" VALUES(7,'5','Wheel',2,'Signed the maths off.',7,1,'2026-12-31 13:55:13.973466');
INSERT INTO "django_admin_log" VALUES(8,'6','Scratch',2,'[{"changed": {"fields": ["Set-ups"]}}]',7,1,'2026-12-31 13:55:14.124212');
INSERT INTO "django_admin_log" VALUES(9,'6','Scratch',2,'[{"changed": {"fields": ["Set-ups"]}}]',7,1,'2026-12-31 13:55:14.298583');
INSERT INTO "django_admin_log" VALUES(10,'6','Scratch',2,'Signed the maths off.',7,2,'2026-12-31 13:55:14.389221');
INSERT INTO "django_admin_log" VALUES(11,'4','Plinko',2,'[{"changed": {"fields": ["RTP (%)", "Set-ups", "Default set-up"]}}]',7,1,'2026-12-31 13:55:14.543289');
INSERT INTO "django_admin_log" VALUES(12,'4','Plinko',2,'[{"changed": {"fields": ["Set-ups", "Default set-up"]}}]',7,1,'2026-12-31 13:55:14.730382');
INSERT INTO "django_admin_log" VALUES(13,'4','Plinko',2,'Signed the maths off.',7,1,'2026-12-31 13:55:14.784194');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','user');
INSERT INTO "django_content_type" VALUES(2,'accounts','usage');
INSERT INTO "django_content_type" VALUES(3,'accounts','wallet');
INSERT INTO "django_content_type" VALUES(4,'accounts','ledgerentry');
INSERT INTO "django_content_type" VALUES(5,'accounts','closedwallet');
INSERT INTO "django_content_type" VALUES(6,'accounts','tombstone');
INSERT INTO "django_content_type" VALUES(7,'games','game');
INSERT INTO "django_content_type" VALUES(8,'games','historicalgame');
INSERT INTO "django_content_type" VALUES(9,'games','round');
INSERT INTO "django_content_type" VALUES(10,'games','demolink');
INSERT INTO "django_content_type" VALUES(11,'games','image');
INSERT INTO "django_content_type" VALUES(12,'games','imageuse');
INSERT INTO "django_content_type" VALUES(13,'games','studio');
INSERT INTO "django_content_type" VALUES(14,'games','signoff');
INSERT INTO "django_content_type" VALUES(15,'games','countedopen');
INSERT INTO "django_content_type" VALUES(16,'games','summarymark');
INSERT INTO "django_content_type" VALUES(17,'games','gameday');
INSERT INTO "django_content_type" VALUES(18,'games','kindday');
INSERT INTO "django_content_type" VALUES(19,'games','playerdays');
INSERT INTO "django_content_type" VALUES(20,'games','note');
INSERT INTO "django_content_type" VALUES(21,'admin','logentry');
INSERT INTO "django_content_type" VALUES(22,'auth','permission');
INSERT INTO "django_content_type" VALUES(23,'auth','group');
INSERT INTO "django_content_type" VALUES(24,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(25,'sessions','session');
INSERT INTO "django_content_type" VALUES(26,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(27,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(28,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(29,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-31 13:55:10.492546');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-31 13:55:10.497342');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-31 13:55:10.506153');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-31 13:55:10.510685');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-31 13:55:10.514396');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-31 13:55:10.518073');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-31 13:55:10.521555');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-31 13:55:10.522439');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-31 13:55:10.525966');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-31 13:55:10.529325');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-31 13:55:10.535167');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-31 13:55:10.539237');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-31 13:55:10.542533');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-31 13:55:10.545815');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-12-31 13:55:10.557212');
INSERT INTO "django_migrations" VALUES(16,'accounts','0002_erasure','2026-12-31 13:55:10.559277');
INSERT INTO "django_migrations" VALUES(17,'admin','0001_initial','2026-12-31 13:55:10.565541');
INSERT INTO "django_migrations" VALUES(18,'admin','0002_logentry_remove_auto_add','2026-12-31 13:55:10.572838');
INSERT INTO "django_migrations" VALUES(19,'admin','0003_logentry_add_action_flag_choices','2026-12-31 13:55:10.578012');
INSERT INTO "django_migrations" VALUES(20,'axes','0001_initial','2026-12-31 13:55:10.581272');
INSERT INTO "django_migrations" VALUES(21,'axes','0002_auto_20151217_2044','2026-12-31 13:55:10.610189');
INSERT INTO "django_migrations" VALUES(22,'axes','0003_auto_20160322_0929','2026-12-31 13:55:10.624976');
INSERT INTO "django_migrations" VALUES(23,'axes','0004_auto_20181024_1538','2026-12-31 13:55:10.635118');
INSERT INTO "django_migrations" VALUES(24,'axes','0005_remove_accessattempt_trusted','2026-12-31 13:55:10.640235');
INSERT INTO "django_migrations" VALUES(25,'axes','0006_remove_accesslog_trusted','2026-12-31 13:55:10.645119');
INSERT INTO "django_migrations" VALUES(26,'axes','0007_alter_accessattempt_unique_together','2026-12-31 13:55:10.657273');
INSERT INTO "django_migrations" VALUES(27,'axes','0008_accessfailurelog','2026-12-31 13:55:10.660637');
INSERT INTO "django_migrations" VALUES(28,'axes','0009_add_session_hash','2026-12-31 13:55:10.665801');
INSERT INTO "django_migrations" VALUES(29,'axes','0010_accessattemptexpiration','2026-12-31 13:55:10.668861');
INSERT INTO "django_migrations" VALUES(30,'games','0001_initial','2026-12-31 13:55:10.687179');
INSERT INTO "django_migrations" VALUES(31,'games','0002_revision_details','2026-12-31 13:55:10.736432');
INSERT INTO "django_migrations" VALUES(32,'games','0003_many_engines','2026-12-31 13:55:10.889903');
INSERT INTO "django_migrations" VALUES(33,'games','0004_studio_site','2026-12-31 13:55:11.013030');
INSERT INTO "django_migrations" VALUES(34,'games','0005_sign_off','2026-12-31 13:55:11.020931');
INSERT INTO "django_migrations" VALUES(35,'games','0006_summaries','2026-12-31 13:55:11.025625');
INSERT INTO "django_migrations" VALUES(36,'games','0007_count_afresh','2026-12-31 13:55:11.059298');
INSERT INTO "django_migrations" VALUES(37,'games','0008_bounds_and_merges','2026-12-31 13:55:11.108973');
INSERT INTO "django_migrations" VALUES(38,'games','0009_reveal_map','2026-12-31 13:55:11.127919');
INSERT INTO "django_migrations" VALUES(39,'games','0010_notes','2026-12-31 13:55:11.181568');
INSERT INTO "django_migrations" VALUES(40,'games','0011_translations','2026-12-31 13:55:11.345206');
INSERT INTO "django_migrations" VALUES(41,'games','0012_erasure','2026-12-31 13:55:11.350820');
INSERT INTO "django_migrations" VALUES(42,'games','0013_footer_and_age_notice','2026-12-31 13:55:11.360862');
INSERT INTO "django_migrations" VALUES(43,'games','0014_notes_outlive_rounds','2026-12-31 13:55:11.366944');
INSERT INTO "django_migrations" VALUES(44,'games','0015_privacy_text','2026-12-31 13:55:11.371493');
INSERT INTO "django_migrations" VALUES(45,'games','0016_art','2026-12-31 13:55:11.389715');
INSERT INTO "django_migrations" VALUES(46,'games','0017_new_note_indexes','2026-12-31 13:55:11.414126');
INSERT INTO "django_migrations" VALUES(47,'games','0018_unused_images_get_30_days','2026-12-31 13:55:11.429751');
INSERT INTO "django_migrations" VALUES(48,'sessions','0001_initial','2026-12-31 13:55:11.432207');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('xyh5gqdzowpqfq82g2x4ozq1sfacjwfx','.eJxVjDsOwjAQBe_iGlnxP6ak5wzWeneNA8iR4qRC3B0ipYD2zcx7iQTbWtPWeUkTibNQ4vS7ZcAHtx3QHdptlji3dZmy3BV50C6vM_Hzcrh_BxV6_daYtSsue_CoLFliXTiWgAHCAGNAD1S006xIGxxMsSbmEdhEVMZbBeL9AQwaOIg:1xjGcZ:DPmZsMdA_TiGkz2hL1AxSD5Nyquj5wuYE4Q-57GNwx0','2027-01-14 13:55:11.796466');
INSERT INTO "django_session" VALUES('dka09hde3m2wi5t1wnf5clf9pavk3a8h','.eJxVjMEOwiAQRP-FsyFsQRGP3v0GsssuUjWQlPZk_HfbpAc9zrw381YRl7nEpcsUR1YXNajDb0eYnlI3wA-s96ZTq_M0kt4UvdOub43ldd3dv4OCvaxrDOQMAztHlsASU2AWA-BO2Wb0_rhmOFsQn0LwwZvBOsriTMicAdXnC_HnODI:1xjGca:qqjzaOAndTziUMyOgXtTVUKFbLsvaKyQcfNskM4T0a4','2027-01-14 13:55:12.041416');
INSERT INTO "django_session" VALUES('0tzqt52f6p6f1hft67l7nv8pkgiaxhkg','.eJxVjEEOgjAURO_StWmGlhZx6Z4zkP7-X0FNm1BYGe-uJCx0O--9eakxbOs0blWWcWZ1UVadfjcK8SF5B3wP-VZ0LHldZtK7og9a9VBYntfD_TuYQp2-tfPUGoCZOokOZzLoQi-2SfAtmgjvknWASQzvwQSS1PkgvfQWRtT7A8-JN4I:1xjGca:oQjgf2ga-Oq0U2TzDIjxR4deCFaXa0SiwqYu8SXjotE','2027-01-14 13:55:12.351090');
CREATE TABLE "games_countedopen" ("id" bigint NOT NULL PRIMARY KEY);
INSERT INTO "games_countedopen" VALUES(19);
CREATE TABLE "games_demolink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "label" varchar(80) NOT NULL, "token" varchar(32) NOT NULL UNIQUE, "bet" bigint NULL, "setup" varchar(40) NOT NULL, "expires_at" datetime NULL, "revoked" bool NOT NULL, "created_at" datetime NOT NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "question" varchar(200) NOT NULL, "currency" varchar(3) NOT NULL, "language" varchar(10) NOT NULL);
INSERT INTO "games_demolink" VALUES(1,'Testers','d605e26650376852749ea70c908495db',5000000,'',NULL,0,'2026-12-31 13:55:13.442281',7,'Too wide?','','');
CREATE TABLE "games_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "rtp" integer NULL, "grids" text NOT NULL, "default_grid" varchar(40) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, "cover" varchar(32) NOT NULL, "demo_url" varchar(500) NOT NULL, "position" integer unsigned NULL CHECK ("position" >= 0), "reveal_map" bool NOT NULL, "takes_notes" bool NOT NULL, "how_it_plays_de" text NOT NULL, "how_it_plays_es" text NOT NULL, "how_it_plays_pt_br" text NOT NULL, "tagline_de" varchar(200) NOT NULL, "tagline_es" varchar(200) NOT NULL, "tagline_pt_br" varchar(200) NOT NULL, "art" text NOT NULL CHECK ((JSON_VALID("art") OR "art" IS NULL)), CONSTRAINT "game_rtp_in_range" CHECK ("rtp" BETWEEN 8000 AND 10000), CONSTRAINT "game_limits_in_order" CHECK (("max_bet" >= ("min_bet") AND "max_win" > 0 AND "min_bet" > 0)), CONSTRAINT "game_with_engine_has_rtp" CHECK (("engine" = '' OR "rtp" IS NOT NULL)));
INSERT INTO "games_game" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec.','2026-09-16','2026-12-31','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','Paga el {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde die Edelsteine.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{"mines-safe": "5e0b0f4556d6b1447337bbf1eef392b7"}');
INSERT INTO "games_game" VALUES(2,'mines-classic','Mines Classic','The five-by-five board, with 1 to 24 mines.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and how many of the 25 tiles are mines, then press Play.
2. **Pick a tile.** Each gem raises your win. One mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick, take the win on the button or go again.

The round pays by itself when you find the last gem, or when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

Wherever you choose to stop, the return to player is {{rtp}}.','## Intent

Mines Classic is for players who already know the genre: one 5x5 board, and a free choice of how many mines it hides. It runs on the engine of [Mines](/games/mines/), whose design document describes the round flow and the options. Only the data differs.

## Maths

The RTP is {{rtp}}. A multiplier is the RTP divided by the chance of surviving that many picks, rounded half up to four decimals. This is the ladder of the set-up that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. When the next pick would pay more than {{max_win}}, the round pays where it stands.','2026-12-31','2026-12-31','plum','violet','mines',9900,'5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000,'','',NULL,1,0,'1. **Lege deinen Einsatz fest.** Wähle den Einsatz und wie viele der 25 Felder Minen sind, und drücke Spielen.
2. **Wähle ein Feld.** Jeder Edelstein erhöht deinen Gewinn. Eine einzige Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug nimmst du den Gewinn auf der Taste mit oder spielst weiter.

Die Runde wird automatisch ausgezahlt, wenn du den letzten Edelstein findest oder ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe y cuántas de las 25 casillas son minas, y pulsa Jugar.
2. **Elige una casilla.** Cada gema aumenta tu ganancia. Una sola mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada acierto, cobra la ganancia que indica el botón o sigue jugando.

La ronda se paga sola cuando encuentras la última gema o cuando otro acierto superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor e quantas das 25 casas são minas e aperte Jogar.
2. **Escolha uma casa.** Cada joia aumenta seu ganho. Uma única mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, retire o ganho mostrado no botão ou continue jogando.

A rodada é paga automaticamente quando você encontra a última joia ou quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Das Spielfeld mit fünf mal fünf Feldern und 1 bis 24 Minen.','El tablero de cinco por cinco, con entre 1 y 24 minas.','O tabuleiro de cinco por cinco, com 1 a 24 minas.','{}');
INSERT INTO "games_game" VALUES(3,'towers','Towers','Find the key on each floor, and climb as high as you dare.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a difficulty, then press Play. A harder tower has fewer keys on each floor, and a faster climb.
2. **Pick a tile on the lit floor.** A key raises your win and opens the floor above. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any key you can take the win on the button, or risk it on one more floor.

Reach the top and the round pays by itself. It also pays by itself when one more floor would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No column is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','## Intent

Towers asks the question that [Mines](/games/mines/) asks, stop or go on, with simpler odds. Every floor is the same gamble, so a player can feel the risk after one round, and the height of the tower shows how far they have come.

## A round

The tower has nine floors and is climbed from the bottom. The player picks one tile on the current floor, then cashes out or climbs on. The phases, messages, outcomes and Reveal Map are those of Mines. Autoplay climbs a chosen number of floors.

## Maths

A pick is one draw below the number of tiles on a floor, and a draw below the floor''s mines is a mine. After `r` floors the multiplier is `RTP × (tiles / safe tiles)^r`, worked out exactly and rounded half up to four decimals. The RTP is {{rtp}}. This is the tower that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped. When the next floor''s win would pass {{max_win}}, the round pays where it stands.','2026-12-31','2026-12-31','ocean','yellow','towers',9700,'easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines','medium',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Schwierigkeit und drücke Spielen. Ein schwererer Turm hat weniger Schlüssel pro Etage und schneller steigende Gewinne.
2. **Wähle ein Feld auf der beleuchteten Etage.** Ein Schlüssel erhöht deinen Gewinn und öffnet die Etage darüber. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem Schlüssel kannst du den Gewinn auf der Taste mitnehmen oder ihn für eine weitere Etage riskieren.

Erreichst du die Spitze, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn eine weitere Etage den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Keine Spalte bringt mehr Glück als eine andere, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe y la dificultad, y pulsa Jugar. Una torre más difícil tiene menos llaves en cada piso y el premio sube más rápido.
2. **Elige una casilla del piso iluminado.** Una llave aumenta tu ganancia y abre el piso de arriba. Una mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada llave puedes cobrar la ganancia que indica el botón o arriesgarla en otro piso.

Si llegas a la cima, la ronda se paga sola. También se paga sola cuando otro piso superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Ninguna columna da más suerte que otra y, pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor e a dificuldade e aperte Jogar. Uma torre mais difícil tem menos chaves em cada andar, e o prêmio sobe mais rápido.
2. **Escolha uma casa no andar iluminado.** Uma chave aumenta seu ganho e abre o andar de cima. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada chave, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais um andar.

Se você chegar ao topo, a rodada é paga automaticamente. Isso também acontece quando mais um andar ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma coluna dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde auf jeder Etage den Schlüssel und steige so hoch, wie du dich traust.','Encuentra la llave de cada piso y sube tan alto como te atrevas.','Encontre a chave de cada andar e suba até onde tiver coragem.','{}');
INSERT INTO "games_game" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.

Whatever the rows and the risk, the return to player is {{rtp}}.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The RTP is {{rtp}}. This is the table that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top slot would take past {{max_win}} is refused.','2026-12-31','2026-12-31','plum','pink','plinko',9898,'16	High	1K	130	26	9	4	2	0,2	0,2	0,2	0,2	0,2	2	4	9	26	130	1K
8 low: 5, 2, 1.2, 0.9','16',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Anzahl der Reihen und Risiko. Mit mehr Reihen und mehr Risiko zahlen die Ränder mehr und die Mitte weniger.
2. **Drücke Spielen, und eine Kugel fällt.** An jedem Stift springt sie mit gleicher Chance nach links oder rechts.
3. **Ihr Fach multipliziert deinen Einsatz.** Ein Fach unter 1× gibt nur einen Teil zurück. Du kannst die nächste Kugel starten, während diese noch fällt.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Fall, geht also nichts verloren. Würde das beste Fach bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.

Unabhängig von Reihen und Risiko beträgt die Auszahlungsquote {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el número de filas y el riesgo. Con más filas y más riesgo, los extremos pagan más y el centro, menos.
2. **Pulsa Jugar para soltar una bola.** En cada clavija va a la izquierda o a la derecha con la misma probabilidad.
3. **La casilla en la que cae multiplica tu apuesta.** Una casilla de menos de 1× solo devuelve una parte. Puedes soltar la siguiente bola mientras cae esta.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en plena caída. Si con tu apuesta la mejor casilla superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.

Sean cuales sean las filas y el riesgo, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, o número de linhas e o risco. Com mais linhas e mais risco, as pontas pagam mais e o centro, menos.
2. **Aperte Jogar para soltar uma bolinha.** Em cada pino, ela vai para a esquerda ou para a direita com a mesma chance.
3. **A casa em que ela cai multiplica sua aposta.** Uma casa abaixo de 1× devolve só uma parte. Você pode soltar a próxima bolinha enquanto esta cai.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio da queda. Se, com a sua aposta, a melhor casa ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.

Sejam quais forem as linhas e o risco, o retorno ao jogador é de {{rtp}}.','Lass eine Kugel durch die Stifte fallen und hoffe auf den Rand.','Suelta una bola entre las clavijas y cruza los dedos para que llegue al extremo.','Solte uma bolinha entre os pinos e torça para ela cair na ponta.','{}');
INSERT INTO "games_game" VALUES(5,'wheel','Wheel','One spin, and every segment as likely as the next.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a risk. More risk means fewer paying segments and bigger prizes.
2. **Press Play to spin.** Every segment is as likely as any other. Press again, or tap the wheel, to stop it sooner: the result is the same.
3. **The segment under the pointer multiplies your bet.** 0× pays nothing.

The round is settled when you press Play, so leaving the page in mid-spin loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Wheel is the game whose odds can be counted by eye. It has one equal segment for each unit of weight, with like prizes spread round it. It stops on the middle of the drawn segment, and never teases a neighbour.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. One draw below the number of segments counts through the prizes in the order written. The result is held back until the wheel stops. Only a round that pays more than its bet is celebrated as a win.

## Maths

A prize''s chance is its weight over the total weight. On each wheel one multiplier is solved to four decimals, so that the wheel pays the game''s RTP of {{rtp}}. This is the wheel that a new player sees:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top prize would take past the max win of {{max_win}} is refused.','2026-12-31','2026-12-31','ember','yellow','wheel',9700,'high:
Multiplier;Weight
0;18
4,4;1

?;1
Total;20
medium 0x 11 1.5x 4 2x 3 ?x 2','high',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Risiko. Mehr Risiko bedeutet weniger Gewinnsegmente und höhere Gewinne.
2. **Drücke Spielen, und das Rad dreht sich.** Jedes Segment ist gleich wahrscheinlich. Drücke noch einmal oder tippe auf das Rad, um es früher anzuhalten: Das Ergebnis bleibt gleich.
3. **Das Segment unter dem Zeiger multipliziert deinen Einsatz.** 0× zahlt nichts.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Dreh, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Prepara tu apuesta.** Elige el importe y el riesgo. Con más riesgo hay menos sectores con premio y los premios son mayores.
2. **Pulsa Jugar para girar.** Todos los sectores tienen la misma probabilidad. Pulsa otra vez o toca la rueda para pararla antes: el resultado es el mismo.
3. **El sector que señala la flecha multiplica tu apuesta.** 0× no paga nada.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en pleno giro. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta.** Escolha o valor e o risco. Com mais risco, há menos segmentos premiados e prêmios maiores.
2. **Aperte Jogar para girar.** Todos os segmentos têm a mesma chance. Aperte de novo ou toque na roda para pará-la antes: o resultado é o mesmo.
3. **O segmento sob o ponteiro multiplica sua aposta.** 0× não paga nada.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio do giro. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Ein Dreh, und jedes Segment hat dieselbe Chance.','Un giro, y todos los sectores con la misma probabilidad.','Um giro, e todos os segmentos com a mesma chance.','{}');
INSERT INTO "games_game" VALUES(6,'scratch','Scratch','Rub the foil away, and find three of a kind.','97 Plus','maths-complete',1,'1. **Set your bet, and press Play** for a new card.
2. **Rub the foil away** with a finger or the mouse. A tap opens one cell, and so do the arrow keys and Enter. **Reveal all** opens the whole card.
3. **Three of a kind pay** that multiple of your bet. A card has one prize at most, and 1× gives your bet back.

The card is settled and paid when you press Play, so leaving in mid-scratch loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Scratch has no decision after Play. The pleasure is in uncovering the card at your own pace, so the balance, the message and the sounds keep the result back until you have seen it.

## A round

Play takes the bet and settles the round with one draw below the total weight, which counts through the prizes in the order written. The outcome is `landed`. Only a card that pays more than its bet is celebrated as a win.

## Maths

The weight of the losing cards is solved so that the table pays {{rtp}}.

{{payouts}}

No win is clipped: a bet that the top prize would take past {{max_win}} is refused.

## The card

A paying card shows its prize in three of its nine cells, and no card shows any other prize three times. The remaining cells are an illustration, made from the round''s server seed, so they are the same at each showing.

Two of a prize is a near miss. It comes at most three times as often as that prize is won, and a losing card is never likelier to show two of a larger prize than two of a smaller one.','2026-12-31','2026-12-31','forest','yellow','scratch',9700,'| Multiplier | Weight |
| --- | --- |
| 0x | ? |
| 2x | 1,350 |
| 1,000.5x | 14 |','medium',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Wähle deinen Einsatz und drücke Spielen,** um ein neues Los zu bekommen.
2. **Rubble die Folie** mit dem Finger oder der Maus frei. Ein Tippen öffnet ein Feld, ebenso Pfeiltasten und Eingabe. **Alles aufdecken** öffnet das ganze Los.
3. **Drei Gleiche zahlen** dieses Vielfache deines Einsatzes. Ein Los hat höchstens einen Gewinn, und 1× gibt dir den Einsatz zurück.

Das Los ist entschieden und ausgezahlt, sobald du Spielen drückst. Gehst du mitten im Rubbeln, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Elige tu apuesta y pulsa Jugar** para recibir un boleto nuevo.
2. **Rasca la lámina** con el dedo o con el ratón. Un toque descubre una casilla, y también las flechas con Intro. **Descubrir todo** destapa el boleto entero.
3. **Tres iguales pagan** ese múltiplo de tu apuesta. Un boleto tiene un premio como máximo, y 1× te devuelve la apuesta.

El boleto se resuelve y se paga al pulsar Jugar, así que no pierdes nada si sales a medio rascar. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta e aperte Jogar** para receber uma nova raspadinha.
2. **Raspe a película** com o dedo ou o mouse. Um toque abre uma casa, assim como as setas e Enter. **Revelar tudo** abre a raspadinha inteira.
3. **Três iguais pagam** esse múltiplo da sua aposta. Cada raspadinha tem no máximo um prêmio, e 1× devolve sua aposta.

A raspadinha é decidida e paga quando você aperta Jogar, então nada se perde se você sair enquanto raspa. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Rubble die Folie frei und finde drei Gleiche.','Rasca la lámina y encuentra tres iguales.','Raspe a película e encontre três iguais.','{}');
INSERT INTO "games_game" VALUES(7,'wide','Wide','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',0,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec.','2026-12-31','2026-12-31','midnight','yellow','mines',9600,'8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,'','',NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','Paga el {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde die Edelsteine.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{"mines-safe": "5e0b0f4556d6b1447337bbf1eef392b7"}');
CREATE TABLE "games_gameday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "day" date NOT NULL, "rounds" bigint NOT NULL, "autoplay" bigint NOT NULL, "players" bigint NOT NULL, "open" bigint NOT NULL, "open_bets" bigint NOT NULL, "forfeited" bigint NOT NULL, "forfeited_bets" bigint NOT NULL, "wagered" bigint NOT NULL, "paid" bigint NOT NULL, "expected" real NOT NULL, "variance" real NOT NULL, "last_seen" text NOT NULL CHECK ((JSON_VALID("last_seen") OR "last_seen" IS NULL)), "habits" text NOT NULL CHECK ((JSON_VALID("habits") OR "habits" IS NULL)), "setups" text NOT NULL CHECK ((JSON_VALID("setups") OR "setups" IS NULL)), "depths" text NOT NULL CHECK ((JSON_VALID("depths") OR "depths" IS NULL)), "erased_variance" real DEFAULT 0.0 NOT NULL, CONSTRAINT "one_game_day" UNIQUE ("link_id", "game_id", "day"));
INSERT INTO "games_gameday" VALUES(1,5,0,'2026-12-31',7,0,2,0,0,0,0,7000000,17440000,6790000.0,56887300000000.0,'{}','{"2 2026-12-31": 2, "5 2026-12-31": 1}','{"medium risk": 2, "high risk": 5}','{"1": 3}',0.0);
INSERT INTO "games_gameday" VALUES(2,6,0,'2026-12-31',4,0,2,0,0,0,0,4000000,4000000,3880000.0,1.63496418392887225001e+15,'{}','{"2 2026-12-31": 2}','{"medium risk": 4}','{"1": 2}',0.0);
INSERT INTO "games_gameday" VALUES(3,4,0,'2026-12-31',5,1,2,0,0,0,0,5000000,11000000,4949000.0,1.29932456693835578123e+14,'{}','{"2 2026-12-31": 2}','{"8 rows, low risk": 2, "16 rows, high risk": 3}','{"8": 2, "16": 3}',0.0);
INSERT INTO "games_gameday" VALUES(4,1,0,'2026-12-31',3,0,1,1,3000000,0,0,17000000,8729700,16490000.0,7.14415004136786250003e+13,'{}','{"2 2026-12-31": 1}','{"3x3 with 1 mine": 1, "4x4 with 3 mines": 1, "5x5 with 7 mines": 1}','{"2": 1}',0.0);
INSERT INTO "games_gameday" VALUES(5,3,0,'2026-12-31',1,0,1,0,0,0,0,1000000,2182500,970000.0,1528962500000.0,'{}','{}','{"medium, 9 floors": 1}','{"2": 1}',0.0);
INSERT INTO "games_gameday" VALUES(6,7,0,'2026-12-31',1,0,1,0,0,0,0,5000000,6400000,4800000.0,7.68000000000000097649e+12,'{}','{}','{"8x2 with 4 mines": 1}','{"1": 1}',0.0);
INSERT INTO "games_gameday" VALUES(7,7,1,'2026-12-31',1,0,1,0,0,0,0,5000000,6400000,4800000.0,7.68000000000000097649e+12,'{}','{}','{"8x2 with 4 mines": 1}','{"1": 1}',0.0);
CREATE TABLE "games_historicalgame" ("id" bigint NOT NULL, "slug" varchar(50) NOT NULL, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "rtp" integer NULL, "grids" text NOT NULL, "default_grid" varchar(40) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, "history_id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "history_date" datetime NOT NULL, "history_change_reason" varchar(100) NULL, "history_type" varchar(1) NOT NULL, "history_user_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "author" varchar(150) NOT NULL, "draft" varchar(32) NOT NULL, "submission" varchar(64) NOT NULL, "cover" varchar(32) NOT NULL, "demo_url" varchar(500) NOT NULL, "position" integer unsigned NULL CHECK ("position" >= 0), "inherited_rtps" text NULL CHECK ((JSON_VALID("inherited_rtps") OR "inherited_rtps" IS NULL)), "received_at" datetime NULL, "typed" text NULL CHECK ((JSON_VALID("typed") OR "typed" IS NULL)), "reveal_map" bool NOT NULL, "takes_notes" bool NOT NULL, "how_it_plays_de" text NOT NULL, "how_it_plays_es" text NOT NULL, "how_it_plays_pt_br" text NOT NULL, "tagline_de" varchar(200) NOT NULL, "tagline_es" varchar(200) NOT NULL, "tagline_pt_br" varchar(200) NOT NULL, "art" text NOT NULL CHECK ((JSON_VALID("art") OR "art" IS NULL)));
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','*This is the studio''s restatement of player1''s design, not the designer''s own wording.*

## The idea

The player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.

## Maths

Take a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.

- The next pick is a mine with probability `M / (T − r)`.
- The chance of getting this far is `C(T − M, r) / C(T, r)`.
- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.

The RTP is {{rtp}}. This is the ladder of the set-up that a player starts on:

{{payouts}}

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

Bets run from {{min_bet}} to {{max_bet}}, and the max win is {{max_win}}. A large win gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.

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
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,1,'2026-12-31 13:55:11.495782',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el tablero y el número de minas, y pulsa Jugar. Con más minas hay más riesgo y el premio sube más rápido.
2. **Elige una casilla.** Una gema aumenta tu ganancia. Una mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada acierto puedes cobrar la ganancia que indica el botón o arriesgarla en otra casilla.

Si encuentras todas las gemas, la ronda se paga sola. También se paga sola cuando otro acierto superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Ninguna casilla da más suerte que otra y, pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Decke Felder auf, meide die Minen und zahle aus, wann du willst.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{}');
INSERT INTO "games_historicalgame" VALUES(2,'mines-classic','Mines Classic','The five-by-five board, with 1 to 24 mines.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and how many of the 25 tiles are mines, then press Play.
2. **Pick a tile.** Each gem raises your win. One mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick, take the win on the button or go again.

The round pays by itself when you find the last gem, or when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

Wherever you choose to stop, the return to player is {{rtp}}.','## Intent

Mines Classic is for players who already know the genre: one 5x5 board, and a free choice of how many mines it hides. It runs on the engine of [Mines](/games/mines/), whose design document describes the round flow and the options. Only the data differs.

## Maths

The RTP is {{rtp}}. A multiplier is the RTP divided by the chance of surviving that many picks, rounded half up to four decimals. This is the ladder of the set-up that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. When the next pick would pay more than {{max_win}}, the round pays where it stands.','2026-12-31','2026-12-31','plum','violet','mines',9900,'5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000,2,'2026-12-31 13:55:11.500172',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,1,0,'1. **Lege deinen Einsatz fest.** Wähle den Einsatz und wie viele der 25 Felder Minen sind, und drücke Spielen.
2. **Wähle ein Feld.** Jeder Edelstein erhöht deinen Gewinn. Eine einzige Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug nimmst du den Gewinn auf der Taste mit oder spielst weiter.

Die Runde wird automatisch ausgezahlt, wenn du den letzten Edelstein findest oder ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe y cuántas de las 25 casillas son minas, y pulsa Jugar.
2. **Elige una casilla.** Cada gema aumenta tu ganancia. Una sola mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada acierto, cobra la ganancia que indica el botón o sigue jugando.

La ronda se paga sola cuando encuentras la última gema o cuando otro acierto superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor e quantas das 25 casas são minas e aperte Jogar.
2. **Escolha uma casa.** Cada joia aumenta seu ganho. Uma única mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, retire o ganho mostrado no botão ou continue jogando.

A rodada é paga automaticamente quando você encontra a última joia ou quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Das Spielfeld mit fünf mal fünf Feldern und 1 bis 24 Minen.','El tablero de cinco por cinco, con entre 1 y 24 minas.','O tabuleiro de cinco por cinco, com 1 a 24 minas.','{}');
INSERT INTO "games_historicalgame" VALUES(3,'towers','Towers','Find the key on each floor, and climb as high as you dare.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a difficulty, then press Play. A harder tower has fewer keys on each floor, and a faster climb.
2. **Pick a tile on the lit floor.** A key raises your win and opens the floor above. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any key you can take the win on the button, or risk it on one more floor.

Reach the top and the round pays by itself. It also pays by itself when one more floor would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No column is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','## Intent

Towers asks the question that [Mines](/games/mines/) asks, stop or go on, with simpler odds. Every floor is the same gamble, so a player can feel the risk after one round, and the height of the tower shows how far they have come.

## A round

The tower has nine floors and is climbed from the bottom. The player picks one tile on the current floor, then cashes out or climbs on. The phases, messages, outcomes and Reveal Map are those of Mines. Autoplay climbs a chosen number of floors.

## Maths

A pick is one draw below the number of tiles on a floor, and a draw below the floor''s mines is a mine. After `r` floors the multiplier is `RTP × (tiles / safe tiles)^r`, worked out exactly and rounded half up to four decimals. The RTP is {{rtp}}. This is the tower that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped. When the next floor''s win would pass {{max_win}}, the round pays where it stands.','2026-12-31','2026-12-31','ocean','yellow','towers',9700,'easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines','medium',100000,100000000,10000000000,30000,1000,3,'2026-12-31 13:55:11.502754',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Schwierigkeit und drücke Spielen. Ein schwererer Turm hat weniger Schlüssel pro Etage und schneller steigende Gewinne.
2. **Wähle ein Feld auf der beleuchteten Etage.** Ein Schlüssel erhöht deinen Gewinn und öffnet die Etage darüber. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem Schlüssel kannst du den Gewinn auf der Taste mitnehmen oder ihn für eine weitere Etage riskieren.

Erreichst du die Spitze, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn eine weitere Etage den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Keine Spalte bringt mehr Glück als eine andere, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe y la dificultad, y pulsa Jugar. Una torre más difícil tiene menos llaves en cada piso y el premio sube más rápido.
2. **Elige una casilla del piso iluminado.** Una llave aumenta tu ganancia y abre el piso de arriba. Una mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada llave puedes cobrar la ganancia que indica el botón o arriesgarla en otro piso.

Si llegas a la cima, la ronda se paga sola. También se paga sola cuando otro piso superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Ninguna columna da más suerte que otra y, pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor e a dificuldade e aperte Jogar. Uma torre mais difícil tem menos chaves em cada andar, e o prêmio sobe mais rápido.
2. **Escolha uma casa no andar iluminado.** Uma chave aumenta seu ganho e abre o andar de cima. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada chave, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais um andar.

Se você chegar ao topo, a rodada é paga automaticamente. Isso também acontece quando mais um andar ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma coluna dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde auf jeder Etage den Schlüssel und steige so hoch, wie du dich traust.','Encuentra la llave de cada piso y sube tan alto como te atrevas.','Encontre a chave de cada andar e suba até onde tiver coragem.','{}');
INSERT INTO "games_historicalgame" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.

Whatever the rows and the risk, the return to player is {{rtp}}.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The RTP is {{rtp}}. This is the table that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top slot would take past {{max_win}} is refused.','2026-12-31','2026-12-31','plum','pink','plinko',9700,'8 low: 5, 2, 1.2, 0.9
8 medium: 12, 3, 1.3, 0.65
8 high: 30, 3.5, 1.4, 0.35
12 low: 10, 4, 2, 1.5, 1.1, 0.9
12 medium: 40, 10, 4, 2, 1, 0.6
12 high: 150, 25, 8, 2, 0.6, 0.25
16 low: 20, 8, 3, 2, 1.5, 1.2, 1, 0.9
16 medium: 100, 40, 12, 5, 3, 1.4, 0.9, 0.5
16 high: 500, 120, 25, 10, 4, 1.8, 0.3, 0.2','12 medium',100000,100000000,10000000000,30000,1000,4,'2026-12-31 13:55:11.505199',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Anzahl der Reihen und Risiko. Mit mehr Reihen und mehr Risiko zahlen die Ränder mehr und die Mitte weniger.
2. **Drücke Spielen, und eine Kugel fällt.** An jedem Stift springt sie mit gleicher Chance nach links oder rechts.
3. **Ihr Fach multipliziert deinen Einsatz.** Ein Fach unter 1× gibt nur einen Teil zurück. Du kannst die nächste Kugel starten, während diese noch fällt.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Fall, geht also nichts verloren. Würde das beste Fach bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.

Unabhängig von Reihen und Risiko beträgt die Auszahlungsquote {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el número de filas y el riesgo. Con más filas y más riesgo, los extremos pagan más y el centro, menos.
2. **Pulsa Jugar para soltar una bola.** En cada clavija va a la izquierda o a la derecha con la misma probabilidad.
3. **La casilla en la que cae multiplica tu apuesta.** Una casilla de menos de 1× solo devuelve una parte. Puedes soltar la siguiente bola mientras cae esta.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en plena caída. Si con tu apuesta la mejor casilla superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.

Sean cuales sean las filas y el riesgo, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, o número de linhas e o risco. Com mais linhas e mais risco, as pontas pagam mais e o centro, menos.
2. **Aperte Jogar para soltar uma bolinha.** Em cada pino, ela vai para a esquerda ou para a direita com a mesma chance.
3. **A casa em que ela cai multiplica sua aposta.** Uma casa abaixo de 1× devolve só uma parte. Você pode soltar a próxima bolinha enquanto esta cai.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio da queda. Se, com a sua aposta, a melhor casa ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.

Sejam quais forem as linhas e o risco, o retorno ao jogador é de {{rtp}}.','Lass eine Kugel durch die Stifte fallen und hoffe auf den Rand.','Suelta una bola entre las clavijas y cruza los dedos para que llegue al extremo.','Solte uma bolinha entre os pinos e torça para ela cair na ponta.','{}');
INSERT INTO "games_historicalgame" VALUES(5,'wheel','Wheel','One spin, and every segment as likely as the next.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a risk. More risk means fewer paying segments and bigger prizes.
2. **Press Play to spin.** Every segment is as likely as any other. Press again, or tap the wheel, to stop it sooner: the result is the same.
3. **The segment under the pointer multiplies your bet.** 0× pays nothing.

The round is settled when you press Play, so leaving the page in mid-spin loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Wheel is the game whose odds can be counted by eye. It has one equal segment for each unit of weight, with like prizes spread round it. It stops on the middle of the drawn segment, and never teases a neighbour.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. One draw below the number of segments counts through the prizes in the order written. The result is held back until the wheel stops. Only a round that pays more than its bet is celebrated as a win.

## Maths

A prize''s chance is its weight over the total weight. On each wheel one multiplier is solved to four decimals, so that the wheel pays the game''s RTP of {{rtp}}. This is the wheel that a new player sees:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top prize would take past the max win of {{max_win}} is refused.','2026-12-31','2026-12-31','ember','yellow','wheel',9700,'low: 0x 5, 1.2x 12, 1.5x 2, ?x 1
medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1
high: 0x 18, 4.4x 1, ?x 1','medium',100000,100000000,10000000000,30000,1000,5,'2026-12-31 13:55:11.507469',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Risiko. Mehr Risiko bedeutet weniger Gewinnsegmente und höhere Gewinne.
2. **Drücke Spielen, und das Rad dreht sich.** Jedes Segment ist gleich wahrscheinlich. Drücke noch einmal oder tippe auf das Rad, um es früher anzuhalten: Das Ergebnis bleibt gleich.
3. **Das Segment unter dem Zeiger multipliziert deinen Einsatz.** 0× zahlt nichts.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Dreh, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Prepara tu apuesta.** Elige el importe y el riesgo. Con más riesgo hay menos sectores con premio y los premios son mayores.
2. **Pulsa Jugar para girar.** Todos los sectores tienen la misma probabilidad. Pulsa otra vez o toca la rueda para pararla antes: el resultado es el mismo.
3. **El sector que señala la flecha multiplica tu apuesta.** 0× no paga nada.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en pleno giro. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta.** Escolha o valor e o risco. Com mais risco, há menos segmentos premiados e prêmios maiores.
2. **Aperte Jogar para girar.** Todos os segmentos têm a mesma chance. Aperte de novo ou toque na roda para pará-la antes: o resultado é o mesmo.
3. **O segmento sob o ponteiro multiplica sua aposta.** 0× não paga nada.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio do giro. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Ein Dreh, und jedes Segment hat dieselbe Chance.','Un giro, y todos los sectores con la misma probabilidad.','Um giro, e todos os segmentos com a mesma chance.','{}');
INSERT INTO "games_historicalgame" VALUES(6,'scratch','Scratch','Rub the foil away, and find three of a kind.','97 Plus','maths-complete',1,'1. **Set your bet, and press Play** for a new card.
2. **Rub the foil away** with a finger or the mouse. A tap opens one cell, and so do the arrow keys and Enter. **Reveal all** opens the whole card.
3. **Three of a kind pay** that multiple of your bet. A card has one prize at most, and 1× gives your bet back.

The card is settled and paid when you press Play, so leaving in mid-scratch loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Scratch has no decision after Play. The pleasure is in uncovering the card at your own pace, so the balance, the message and the sounds keep the result back until you have seen it.

## A round

Play takes the bet and settles the round with one draw below the total weight, which counts through the prizes in the order written. The outcome is `landed`. Only a card that pays more than its bet is celebrated as a win.

## Maths

The weight of the losing cards is solved so that the table pays {{rtp}}.

{{payouts}}

No win is clipped: a bet that the top prize would take past {{max_win}} is refused.

## The card

A paying card shows its prize in three of its nine cells, and no card shows any other prize three times. The remaining cells are an illustration, made from the round''s server seed, so they are the same at each showing.

Two of a prize is a near miss. It comes at most three times as often as that prize is won, and a losing card is never likelier to show two of a larger prize than two of a smaller one.','2026-12-31','2026-12-31','forest','yellow','scratch',9700,'medium: 0x ?, 1x 150000, 2x 110000, 5x 50000, 10x 15000, 50x 2000, 100x 500, 1000x 50','medium',100000,100000000,10000000000,30000,1000,6,'2026-12-31 13:55:11.509831',NULL,'+',NULL,'','','','','',NULL,NULL,NULL,NULL,0,0,'1. **Wähle deinen Einsatz und drücke Spielen,** um ein neues Los zu bekommen.
2. **Rubble die Folie** mit dem Finger oder der Maus frei. Ein Tippen öffnet ein Feld, ebenso Pfeiltasten und Eingabe. **Alles aufdecken** öffnet das ganze Los.
3. **Drei Gleiche zahlen** dieses Vielfache deines Einsatzes. Ein Los hat höchstens einen Gewinn, und 1× gibt dir den Einsatz zurück.

Das Los ist entschieden und ausgezahlt, sobald du Spielen drückst. Gehst du mitten im Rubbeln, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Elige tu apuesta y pulsa Jugar** para recibir un boleto nuevo.
2. **Rasca la lámina** con el dedo o con el ratón. Un toque descubre una casilla, y también las flechas con Intro. **Descubrir todo** destapa el boleto entero.
3. **Tres iguales pagan** ese múltiplo de tu apuesta. Un boleto tiene un premio como máximo, y 1× te devuelve la apuesta.

El boleto se resuelve y se paga al pulsar Jugar, así que no pierdes nada si sales a medio rascar. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta e aperte Jogar** para receber uma nova raspadinha.
2. **Raspe a película** com o dedo ou o mouse. Um toque abre uma casa, assim como as setas e Enter. **Revelar tudo** abre a raspadinha inteira.
3. **Três iguais pagam** esse múltiplo da sua aposta. Cada raspadinha tem no máximo um prêmio, e 1× devolve sua aposta.

A raspadinha é decidida e paga quando você aperta Jogar, então nada se perde se você sair enquanto raspa. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Rubble die Folie frei und finde drei Gleiche.','Rasca la lámina y encuentra tres iguales.','Raspe a película e encontre três iguais.','{}');
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec.','2026-09-16','2026-12-31','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,7,'2026-12-31 13:55:12.971508',NULL,'~',1,'owner','','4328260b8e4da59912427bd2abde0b1b6e27b2543e09231e139fc65570778868','','',NULL,NULL,'2026-12-31 13:55:12.928259','{}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el tablero y el número de minas, y pulsa Jugar. Con más minas hay más riesgo y el premio sube más rápido.
2. **Elige una casilla.** Una gema aumenta tu ganancia. Una mina termina la ronda y pierdes la apuesta.
3. **Cobra cuando quieras.** Tras cada acierto puedes cobrar la ganancia que indica el botón o arriesgarla en otra casilla.

Si encuentras todas las gemas, la ronda se paga sola. También se paga sola cuando otro acierto superaría la ganancia máxima de {{max_win}}. Si abandonas antes de tu primera jugada, pierdes la apuesta.

Ninguna casilla da más suerte que otra y, pares donde pares, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Decke Felder auf, meide die Minen und zahle aus, wann du willst.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{}');
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec.','2026-09-16','2026-12-31','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,8,'2026-12-31 13:55:13.303303','Merged with what was saved meanwhile','~',3,'editor','','8fe9abb441123479e80da91c9561de015ad674849b7c8e41147a5014a1b29c31','','',NULL,NULL,'2026-12-31 13:55:13.100654','{"design_document": "*This is the studio''s restatement of player1''s design, not the designer''s own wording.*\n\n## The idea\n\nThe player stakes a bet on a grid of face-down tiles, some of which are mines. Every safe tile lifts the win by one rung. The only decision that matters is when to stop.\n\n## Maths\n\nTake a grid of `T` tiles with `M` mines, on which `r` safe picks have been made.\n\n- The next pick is a mine with probability `M / (T \u2212 r)`.\n- The chance of getting this far is `C(T \u2212 M, r) / C(T, r)`.\n- The multiplier is the RTP divided by that chance. It is worked out exactly, then rounded half up to four decimals.\n\nThe RTP is {{rtp}}. This is the ladder of the set-up that a player starts on:\n\n{{payouts}}\n\nMines are never laid out. Each pick draws one whole number below the count of face-down tiles, and it is a mine if that number is below `M`.\n\n## A round\n\n| Phase | The board | The main button |\n| --- | --- | --- |\n| Idle | dimmed, with the last round still on it | Play, which takes the bet |\n| Playing, before a pick | live | off, so a double click costs nothing |\n| Playing, after a safe pick | safe tiles are green | cash out, with the win so far |\n| Round over | a mine is red | off for a moment, then Idle |\n\n| Ending | Cause | Pays |\n| --- | --- | --- |\n| Mine | a mine is picked | nothing |\n| Cashed | cashing out or quitting after a safe pick | bet \u00d7 multiplier |\n| No win | cashing out or quitting before any pick | nothing |\n| Max win | no safe tile is left | bet \u00d7 multiplier |\n| Limit | the next rung would pay more than the max win | bet \u00d7 multiplier |\n\nBets run from {{min_bet}} to {{max_bet}}, and the max win is {{max_win}}. A large win gets the big-win scene. A round survives a closed tab or a lost connection: the table says that a game is in progress, and carries on from the server''s record.\n\n## Options\n\n- **Bet**, **Grid Size** and **Number of Mines** set the stake, and lock while a round is open.\n- **Bet Change** is the step of the \u2212 and + buttons.\n- **Reveal Map** turns the remaining tiles over when a round ends. The map is an illustration, drawn afterwards.\n- **Show Odds** prints the chance that the next pick is safe.\n- **Game Colour**, **Alt Colour** and **Sound** change the scene, the tiles and the audio.\n\nThe info panel holds the rules, and a table of odds and prizes that follows the round.\n\n## Autoplay, history and simulation\n\nAutoplay plays up to 1,000 ordinary rounds, opening one to seven tiles in each and then cashing out. It can stop at a net win or loss, and change the bet after a win or a loss. Turbo leaves out the pauses.\n\nHistory lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP."}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','Paga el {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde die Edelsteine.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{"mines-safe": "5e0b0f4556d6b1447337bbf1eef392b7"}');
INSERT INTO "games_historicalgame" VALUES(7,'wide','Wide','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',0,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the max win of {{max_win}}. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is {{rtp}}.','# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec.','2026-12-31','2026-12-31','midnight','yellow','mines',9600,'8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,9,'2026-12-31 13:55:13.405145',NULL,'+',1,'owner','','8b55d4bbdfab6a40f0d0e6b832d3d4a2803e6d697eb65af511b789bcb8e6a6e2','','',NULL,'[9700]','2026-12-31 13:55:13.392298','{"default_grid": ""}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Spielfeld und Anzahl der Minen und drücke Spielen. Mehr Minen bedeuten mehr Risiko und schneller steigende Gewinne.
2. **Wähle ein Feld.** Ein Edelstein erhöht deinen Gewinn. Eine Mine beendet die Runde, und der Einsatz ist verloren.
3. **Zahle aus, wann du willst.** Nach jedem sicheren Zug kannst du den Gewinn auf der Taste mitnehmen oder ihn für ein weiteres Feld riskieren.

Findest du alle Edelsteine, wird die Runde automatisch ausgezahlt. Das geschieht auch, wenn ein weiterer Zug den Höchstgewinn von {{max_win}} übersteigen würde. Gibst du vor dem ersten Zug auf, verfällt der Einsatz.

Kein Feld bringt mehr Glück als ein anderes, und egal, wann du aufhörst: Die Auszahlungsquote beträgt {{rtp}}.','Paga el {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, a grade e o número de minas e aperte Jogar. Com mais minas, o risco é maior e o prêmio sobe mais rápido.
2. **Escolha uma casa.** Uma joia aumenta seu ganho. Uma mina encerra a rodada, e você perde a aposta.
3. **Retire quando quiser.** Depois de cada acerto, você pode retirar o ganho mostrado no botão ou arriscá-lo em mais uma casa.

Se você encontrar todas as joias, a rodada é paga automaticamente. Isso também acontece quando mais um acerto ultrapassaria o ganho máximo de {{max_win}}. Se desistir antes da primeira jogada, você perde a aposta.

Nenhuma casa dá mais sorte que outra e, onde quer que você pare, o retorno ao jogador é de {{rtp}}.','Finde die Edelsteine.','Descubre casillas, esquiva las minas y cobra cuando quieras.','Revele casas, fuja das minas e retire quando quiser.','{"mines-safe": "5e0b0f4556d6b1447337bbf1eef392b7"}');
INSERT INTO "games_historicalgame" VALUES(5,'wheel','Wheel','One spin, and every segment as likely as the next.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a risk. More risk means fewer paying segments and bigger prizes.
2. **Press Play to spin.** Every segment is as likely as any other. Press again, or tap the wheel, to stop it sooner: the result is the same.
3. **The segment under the pointer multiplies your bet.** 0× pays nothing.

The round is settled when you press Play, so leaving the page in mid-spin loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Wheel is the game whose odds can be counted by eye. It has one equal segment for each unit of weight, with like prizes spread round it. It stops on the middle of the drawn segment, and never teases a neighbour.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. One draw below the number of segments counts through the prizes in the order written. The result is held back until the wheel stops. Only a round that pays more than its bet is celebrated as a win.

## Maths

A prize''s chance is its weight over the total weight. On each wheel one multiplier is solved to four decimals, so that the wheel pays the game''s RTP of {{rtp}}. This is the wheel that a new player sees:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top prize would take past the max win of {{max_win}} is refused.','2026-12-31','2026-12-31','ember','yellow','wheel',9700,'Prize wheel
Segment	Multiplier	Count
1	0	11
2	1.5	4
3	?	5','medium',100000,100000000,10000000000,30000,1000,10,'2026-12-31 13:55:13.637400',NULL,'~',1,'owner','','4eb719587658e7edaf411f4fb1958be257ef6f05a84cbece2120d21bebd96910','','',NULL,NULL,'2026-12-31 13:55:13.623586','{"default_grid": ""}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Risiko. Mehr Risiko bedeutet weniger Gewinnsegmente und höhere Gewinne.
2. **Drücke Spielen, und das Rad dreht sich.** Jedes Segment ist gleich wahrscheinlich. Drücke noch einmal oder tippe auf das Rad, um es früher anzuhalten: Das Ergebnis bleibt gleich.
3. **Das Segment unter dem Zeiger multipliziert deinen Einsatz.** 0× zahlt nichts.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Dreh, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Prepara tu apuesta.** Elige el importe y el riesgo. Con más riesgo hay menos sectores con premio y los premios son mayores.
2. **Pulsa Jugar para girar.** Todos los sectores tienen la misma probabilidad. Pulsa otra vez o toca la rueda para pararla antes: el resultado es el mismo.
3. **El sector que señala la flecha multiplica tu apuesta.** 0× no paga nada.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en pleno giro. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta.** Escolha o valor e o risco. Com mais risco, há menos segmentos premiados e prêmios maiores.
2. **Aperte Jogar para girar.** Todos os segmentos têm a mesma chance. Aperte de novo ou toque na roda para pará-la antes: o resultado é o mesmo.
3. **O segmento sob o ponteiro multiplica sua aposta.** 0× não paga nada.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio do giro. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Ein Dreh, und jedes Segment hat dieselbe Chance.','Un giro, y todos los sectores con la misma probabilidad.','Um giro, e todos os segmentos com a mesma chance.','{}');
INSERT INTO "games_historicalgame" VALUES(5,'wheel','Wheel','One spin, and every segment as likely as the next.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a risk. More risk means fewer paying segments and bigger prizes.
2. **Press Play to spin.** Every segment is as likely as any other. Press again, or tap the wheel, to stop it sooner: the result is the same.
3. **The segment under the pointer multiplies your bet.** 0× pays nothing.

The round is settled when you press Play, so leaving the page in mid-spin loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Wheel is the game whose odds can be counted by eye. It has one equal segment for each unit of weight, with like prizes spread round it. It stops on the middle of the drawn segment, and never teases a neighbour.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. One draw below the number of segments counts through the prizes in the order written. The result is held back until the wheel stops. Only a round that pays more than its bet is celebrated as a win.

## Maths

A prize''s chance is its weight over the total weight. On each wheel one multiplier is solved to four decimals, so that the wheel pays the game''s RTP of {{rtp}}. This is the wheel that a new player sees:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top prize would take past the max win of {{max_win}} is refused.','2026-12-31','2026-12-31','ember','yellow','wheel',9700,'high:
Multiplier;Weight
0;18
4,4;1

?;1
Total;20
medium 0x 11 1.5x 4 2x 3 ?x 2','high',100000,100000000,10000000000,30000,1000,11,'2026-12-31 13:55:13.900234',NULL,'~',1,'owner','','bf5533a479d48e330a3864c8c80497d85d12fbe8c5c32819be581bddd39a837b','','',NULL,NULL,'2026-12-31 13:55:13.886170','{"default_grid": ""}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz und Risiko. Mehr Risiko bedeutet weniger Gewinnsegmente und höhere Gewinne.
2. **Drücke Spielen, und das Rad dreht sich.** Jedes Segment ist gleich wahrscheinlich. Drücke noch einmal oder tippe auf das Rad, um es früher anzuhalten: Das Ergebnis bleibt gleich.
3. **Das Segment unter dem Zeiger multipliziert deinen Einsatz.** 0× zahlt nichts.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Dreh, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Prepara tu apuesta.** Elige el importe y el riesgo. Con más riesgo hay menos sectores con premio y los premios son mayores.
2. **Pulsa Jugar para girar.** Todos los sectores tienen la misma probabilidad. Pulsa otra vez o toca la rueda para pararla antes: el resultado es el mismo.
3. **El sector que señala la flecha multiplica tu apuesta.** 0× no paga nada.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en pleno giro. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta.** Escolha o valor e o risco. Com mais risco, há menos segmentos premiados e prêmios maiores.
2. **Aperte Jogar para girar.** Todos os segmentos têm a mesma chance. Aperte de novo ou toque na roda para pará-la antes: o resultado é o mesmo.
3. **O segmento sob o ponteiro multiplica sua aposta.** 0× não paga nada.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio do giro. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Ein Dreh, und jedes Segment hat dieselbe Chance.','Un giro, y todos los sectores con la misma probabilidad.','Um giro, e todos os segmentos com a mesma chance.','{}');
INSERT INTO "games_historicalgame" VALUES(6,'scratch','Scratch','Rub the foil away, and find three of a kind.','97 Plus','maths-complete',1,'1. **Set your bet, and press Play** for a new card.
2. **Rub the foil away** with a finger or the mouse. A tap opens one cell, and so do the arrow keys and Enter. **Reveal all** opens the whole card.
3. **Three of a kind pay** that multiple of your bet. A card has one prize at most, and 1× gives your bet back.

The card is settled and paid when you press Play, so leaving in mid-scratch loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Scratch has no decision after Play. The pleasure is in uncovering the card at your own pace, so the balance, the message and the sounds keep the result back until you have seen it.

## A round

Play takes the bet and settles the round with one draw below the total weight, which counts through the prizes in the order written. The outcome is `landed`. Only a card that pays more than its bet is celebrated as a win.

## Maths

The weight of the losing cards is solved so that the table pays {{rtp}}.

{{payouts}}

No win is clipped: a bet that the top prize would take past {{max_win}} is refused.

## The card

A paying card shows its prize in three of its nine cells, and no card shows any other prize three times. The remaining cells are an illustration, made from the round''s server seed, so they are the same at each showing.

Two of a prize is a near miss. It comes at most three times as often as that prize is won, and a losing card is never likelier to show two of a larger prize than two of a smaller one.','2026-12-31','2026-12-31','forest','yellow','scratch',9700,'Prize,Pays,Tickets
Lose,0,700
Small,2,250
Jackpot,?,50','medium',100000,100000000,10000000000,30000,1000,12,'2026-12-31 13:55:14.122103',NULL,'~',1,'owner','','318930fa42e05ab544d927c5b235c3a8574d95ec650ad2b4662d54500782cd1d','','',NULL,NULL,'2026-12-31 13:55:14.112164','{"default_grid": ""}',0,0,'1. **Wähle deinen Einsatz und drücke Spielen,** um ein neues Los zu bekommen.
2. **Rubble die Folie** mit dem Finger oder der Maus frei. Ein Tippen öffnet ein Feld, ebenso Pfeiltasten und Eingabe. **Alles aufdecken** öffnet das ganze Los.
3. **Drei Gleiche zahlen** dieses Vielfache deines Einsatzes. Ein Los hat höchstens einen Gewinn, und 1× gibt dir den Einsatz zurück.

Das Los ist entschieden und ausgezahlt, sobald du Spielen drückst. Gehst du mitten im Rubbeln, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Elige tu apuesta y pulsa Jugar** para recibir un boleto nuevo.
2. **Rasca la lámina** con el dedo o con el ratón. Un toque descubre una casilla, y también las flechas con Intro. **Descubrir todo** destapa el boleto entero.
3. **Tres iguales pagan** ese múltiplo de tu apuesta. Un boleto tiene un premio como máximo, y 1× te devuelve la apuesta.

El boleto se resuelve y se paga al pulsar Jugar, así que no pierdes nada si sales a medio rascar. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta e aperte Jogar** para receber uma nova raspadinha.
2. **Raspe a película** com o dedo ou o mouse. Um toque abre uma casa, assim como as setas e Enter. **Revelar tudo** abre a raspadinha inteira.
3. **Três iguais pagam** esse múltiplo da sua aposta. Cada raspadinha tem no máximo um prêmio, e 1× devolve sua aposta.

A raspadinha é decidida e paga quando você aperta Jogar, então nada se perde se você sair enquanto raspa. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Rubble die Folie frei und finde drei Gleiche.','Rasca la lámina y encuentra tres iguales.','Raspe a película e encontre três iguais.','{}');
INSERT INTO "games_historicalgame" VALUES(6,'scratch','Scratch','Rub the foil away, and find three of a kind.','97 Plus','maths-complete',1,'1. **Set your bet, and press Play** for a new card.
2. **Rub the foil away** with a finger or the mouse. A tap opens one cell, and so do the arrow keys and Enter. **Reveal all** opens the whole card.
3. **Three of a kind pay** that multiple of your bet. A card has one prize at most, and 1× gives your bet back.

The card is settled and paid when you press Play, so leaving in mid-scratch loses nothing. If the top prize would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.','## Intent

Scratch has no decision after Play. The pleasure is in uncovering the card at your own pace, so the balance, the message and the sounds keep the result back until you have seen it.

## A round

Play takes the bet and settles the round with one draw below the total weight, which counts through the prizes in the order written. The outcome is `landed`. Only a card that pays more than its bet is celebrated as a win.

## Maths

The weight of the losing cards is solved so that the table pays {{rtp}}.

{{payouts}}

No win is clipped: a bet that the top prize would take past {{max_win}} is refused.

## The card

A paying card shows its prize in three of its nine cells, and no card shows any other prize three times. The remaining cells are an illustration, made from the round''s server seed, so they are the same at each showing.

Two of a prize is a near miss. It comes at most three times as often as that prize is won, and a losing card is never likelier to show two of a larger prize than two of a smaller one.','2026-12-31','2026-12-31','forest','yellow','scratch',9700,'| Multiplier | Weight |
| --- | --- |
| 0x | ? |
| 2x | 1,350 |
| 1,000.5x | 14 |','medium',100000,100000000,10000000000,30000,1000,13,'2026-12-31 13:55:14.296706',NULL,'~',1,'owner','','e6f9c1b54b4cfdff17515fec9e294d54c22f497dcc733116837e5a187530b214','','',NULL,NULL,'2026-12-31 13:55:14.287501','{"default_grid": ""}',0,0,'1. **Wähle deinen Einsatz und drücke Spielen,** um ein neues Los zu bekommen.
2. **Rubble die Folie** mit dem Finger oder der Maus frei. Ein Tippen öffnet ein Feld, ebenso Pfeiltasten und Eingabe. **Alles aufdecken** öffnet das ganze Los.
3. **Drei Gleiche zahlen** dieses Vielfache deines Einsatzes. Ein Los hat höchstens einen Gewinn, und 1× gibt dir den Einsatz zurück.

Das Los ist entschieden und ausgezahlt, sobald du Spielen drückst. Gehst du mitten im Rubbeln, geht also nichts verloren. Würde der Hauptgewinn bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.','1. **Elige tu apuesta y pulsa Jugar** para recibir un boleto nuevo.
2. **Rasca la lámina** con el dedo o con el ratón. Un toque descubre una casilla, y también las flechas con Intro. **Descubrir todo** destapa el boleto entero.
3. **Tres iguales pagan** ese múltiplo de tu apuesta. Un boleto tiene un premio como máximo, y 1× te devuelve la apuesta.

El boleto se resuelve y se paga al pulsar Jugar, así que no pierdes nada si sales a medio rascar. Si con tu apuesta el premio mayor superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.','1. **Defina sua aposta e aperte Jogar** para receber uma nova raspadinha.
2. **Raspe a película** com o dedo ou o mouse. Um toque abre uma casa, assim como as setas e Enter. **Revelar tudo** abre a raspadinha inteira.
3. **Três iguais pagam** esse múltiplo da sua aposta. Cada raspadinha tem no máximo um prêmio, e 1× devolve sua aposta.

A raspadinha é decidida e paga quando você aperta Jogar, então nada se perde se você sair enquanto raspa. Se, com a sua aposta, o prêmio principal ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.','Rubble die Folie frei und finde drei Gleiche.','Rasca la lámina y encuentra tres iguales.','Raspe a película e encontre três iguais.','{}');
INSERT INTO "games_historicalgame" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.

Whatever the rows and the risk, the return to player is {{rtp}}.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The RTP is {{rtp}}. This is the table that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top slot would take past {{max_win}} is refused.','2026-12-31','2026-12-31','plum','pink','plinko',9898,'Low (8 rows): 5.6x 2.1x 1.1x 1x 0.5x 1x 1.1x 2.1x 5.6x','8',100000,100000000,10000000000,30000,1000,14,'2026-12-31 13:55:14.541358',NULL,'~',1,'owner','','d8c709fb01468ffb6bcda0409e6f0728fcb68cd0cbd5529121eff387619de683','','',NULL,NULL,'2026-12-31 13:55:14.529324','{"default_grid": ""}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Anzahl der Reihen und Risiko. Mit mehr Reihen und mehr Risiko zahlen die Ränder mehr und die Mitte weniger.
2. **Drücke Spielen, und eine Kugel fällt.** An jedem Stift springt sie mit gleicher Chance nach links oder rechts.
3. **Ihr Fach multipliziert deinen Einsatz.** Ein Fach unter 1× gibt nur einen Teil zurück. Du kannst die nächste Kugel starten, während diese noch fällt.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Fall, geht also nichts verloren. Würde das beste Fach bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.

Unabhängig von Reihen und Risiko beträgt die Auszahlungsquote {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el número de filas y el riesgo. Con más filas y más riesgo, los extremos pagan más y el centro, menos.
2. **Pulsa Jugar para soltar una bola.** En cada clavija va a la izquierda o a la derecha con la misma probabilidad.
3. **La casilla en la que cae multiplica tu apuesta.** Una casilla de menos de 1× solo devuelve una parte. Puedes soltar la siguiente bola mientras cae esta.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en plena caída. Si con tu apuesta la mejor casilla superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.

Sean cuales sean las filas y el riesgo, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, o número de linhas e o risco. Com mais linhas e mais risco, as pontas pagam mais e o centro, menos.
2. **Aperte Jogar para soltar uma bolinha.** Em cada pino, ela vai para a esquerda ou para a direita com a mesma chance.
3. **A casa em que ela cai multiplica sua aposta.** Uma casa abaixo de 1× devolve só uma parte. Você pode soltar a próxima bolinha enquanto esta cai.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio da queda. Se, com a sua aposta, a melhor casa ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.

Sejam quais forem as linhas e o risco, o retorno ao jogador é de {{rtp}}.','Lass eine Kugel durch die Stifte fallen und hoffe auf den Rand.','Suelta una bola entre las clavijas y cruza los dedos para que llegue al extremo.','Solte uma bolinha entre os pinos e torça para ela cair na ponta.','{}');
INSERT INTO "games_historicalgame" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the max win of {{max_win}}, the table tells you the highest bet that fits.

Whatever the rows and the risk, the return to player is {{rtp}}.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The RTP is {{rtp}}. This is the table that a player starts on:

{{payouts}}

Bets run from {{min_bet}} to {{max_bet}}. No win is clipped: a bet that the top slot would take past {{max_win}} is refused.','2026-12-31','2026-12-31','plum','pink','plinko',9898,'16	High	1K	130	26	9	4	2	0,2	0,2	0,2	0,2	0,2	2	4	9	26	130	1K
8 low: 5, 2, 1.2, 0.9','16',100000,100000000,10000000000,30000,1000,15,'2026-12-31 13:55:14.727372',NULL,'~',1,'owner','','6ca64130e5f7fb875da2f3f263e477817a670a11856ba9d254a380ff817d297b','','',NULL,NULL,'2026-12-31 13:55:14.716435','{"default_grid": ""}',0,0,'1. **Lege deinen Einsatz fest.** Wähle Einsatz, Anzahl der Reihen und Risiko. Mit mehr Reihen und mehr Risiko zahlen die Ränder mehr und die Mitte weniger.
2. **Drücke Spielen, und eine Kugel fällt.** An jedem Stift springt sie mit gleicher Chance nach links oder rechts.
3. **Ihr Fach multipliziert deinen Einsatz.** Ein Fach unter 1× gibt nur einen Teil zurück. Du kannst die nächste Kugel starten, während diese noch fällt.

Die Runde ist entschieden, sobald du Spielen drückst. Verlässt du die Seite mitten im Fall, geht also nichts verloren. Würde das beste Fach bei deinem Einsatz den Höchstgewinn von {{max_win}} übersteigen, nennt dir das Spiel den höchsten möglichen Einsatz.

Unabhängig von Reihen und Risiko beträgt die Auszahlungsquote {{rtp}}.','1. **Prepara tu apuesta.** Elige el importe, el número de filas y el riesgo. Con más filas y más riesgo, los extremos pagan más y el centro, menos.
2. **Pulsa Jugar para soltar una bola.** En cada clavija va a la izquierda o a la derecha con la misma probabilidad.
3. **La casilla en la que cae multiplica tu apuesta.** Una casilla de menos de 1× solo devuelve una parte. Puedes soltar la siguiente bola mientras cae esta.

La ronda se resuelve al pulsar Jugar, así que no pierdes nada si sales de la página en plena caída. Si con tu apuesta la mejor casilla superara la ganancia máxima de {{max_win}}, la mesa te indica la apuesta más alta posible.

Sean cuales sean las filas y el riesgo, el retorno al jugador es del {{rtp}}.','1. **Defina sua aposta.** Escolha o valor, o número de linhas e o risco. Com mais linhas e mais risco, as pontas pagam mais e o centro, menos.
2. **Aperte Jogar para soltar uma bolinha.** Em cada pino, ela vai para a esquerda ou para a direita com a mesma chance.
3. **A casa em que ela cai multiplica sua aposta.** Uma casa abaixo de 1× devolve só uma parte. Você pode soltar a próxima bolinha enquanto esta cai.

A rodada é decidida quando você aperta Jogar, então nada se perde se você sair da página no meio da queda. Se, com a sua aposta, a melhor casa ultrapassar o ganho máximo de {{max_win}}, a mesa informa a maior aposta possível.

Sejam quais forem as linhas e o risco, o retorno ao jogador é de {{rtp}}.','Lass eine Kugel durch die Stifte fallen und hoffe auf den Rand.','Suelta una bola entre las clavijas y cruza los dedos para que llegue al extremo.','Solte uma bolinha entre os pinos e torça para ela cair na ponta.','{}');
CREATE TABLE "games_image" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(32) NOT NULL UNIQUE, "name" varchar(100) NOT NULL, "width" integer NOT NULL, "height" integer NOT NULL, "created_at" datetime NOT NULL, "card" BLOB NOT NULL, "data" BLOB NOT NULL);
INSERT INTO "games_image" VALUES(1,'5e0b0f4556d6b1447337bbf1eef392b7','art.png',240,160,'2026-12-31 13:55:13.284797',X'FFD8FFE000104A46494600010100000100010000FFDB00430006040506050406060506070706080A100A0A09090A140E0F0C1017141818171416161A1D251F1A1B231C1616202C20232627292A29191F2D302D283025282928FFDB0043010707070A080A130A0A13281A161A2828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828FFC0001108027604B003011100021101031101FFC4001500010100000000000000000000000000000007FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000608FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00B1B3EAA800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007FFD9',X'5249464692000000574542505650382086000000B00B009D012AF000A0003E61309648A4232221204800800C09696EE176B11EDC07E0000027B5E8AB84190435549AEDB45C20C821AAA4D76DA2E106410D5526BB6D170832086AA935DB68B84190435549AEDB45C20C821AAA4D76DA2E106410D5526BB6D16FA000FEFF9EB1BFFFF8729F0E53E1CA7FC56FFFFFC433D1EA630000000000000000');
CREATE TABLE "games_imageuse" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "is_current" bool NOT NULL, "image_id" bigint NOT NULL REFERENCES "games_image" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_use_a_game" UNIQUE ("image_id", "game_id"));
INSERT INTO "games_imageuse" VALUES(1,1,1,1);
INSERT INTO "games_imageuse" VALUES(2,7,1,1);
CREATE TABLE "games_kindday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "outcome" varchar(20) NOT NULL, "layout" varchar(40) NOT NULL, "big_win" bool NOT NULL, "rounds" bigint NOT NULL, "first" datetime NOT NULL, "last" datetime NOT NULL, CONSTRAINT "one_kind_day" UNIQUE ("day", "game_id", "link_id", "outcome", "layout", "big_win"));
INSERT INTO "games_kindday" VALUES(1,'2026-12-31',5,0,'landed','medium risk',0,2,'2026-12-31 13:55:13.673036','2026-12-31 13:55:13.696258');
INSERT INTO "games_kindday" VALUES(2,'2026-12-31',5,0,'landed','high risk',1,1,'2026-12-31 13:55:13.931712','2026-12-31 13:55:13.931712');
INSERT INTO "games_kindday" VALUES(3,'2026-12-31',5,0,'landed','high risk',0,4,'2026-12-31 13:55:13.945145','2026-12-31 13:55:14.803478');
INSERT INTO "games_kindday" VALUES(4,'2026-12-31',6,0,'landed','medium risk',0,4,'2026-12-31 13:55:14.147612','2026-12-31 13:55:14.355919');
INSERT INTO "games_kindday" VALUES(5,'2026-12-31',4,0,'landed','8 rows',0,2,'2026-12-31 13:55:14.563053','2026-12-31 13:55:14.572693');
INSERT INTO "games_kindday" VALUES(6,'2026-12-31',4,0,'landed','16 rows',1,1,'2026-12-31 13:55:14.751232','2026-12-31 13:55:14.751232');
INSERT INTO "games_kindday" VALUES(7,'2026-12-31',4,0,'landed','16 rows',0,2,'2026-12-31 13:55:14.760258','2026-12-31 13:55:14.839900');
INSERT INTO "games_kindday" VALUES(8,'2026-12-31',1,0,'cashed','3x3',0,1,'2026-12-31 13:55:14.863038','2026-12-31 13:55:14.863038');
INSERT INTO "games_kindday" VALUES(9,'2026-12-31',1,0,'mine','4x4',0,1,'2026-12-31 13:55:14.877936','2026-12-31 13:55:14.877936');
INSERT INTO "games_kindday" VALUES(10,'2026-12-31',1,0,'open','5x5',0,1,'2026-12-31 13:55:14.886197','2026-12-31 13:55:14.886197');
INSERT INTO "games_kindday" VALUES(11,'2026-12-31',3,0,'cashed','medium',0,1,'2026-12-31 13:55:14.906480','2026-12-31 13:55:14.906480');
INSERT INTO "games_kindday" VALUES(12,'2026-12-31',7,1,'cashed','8x2',0,1,'2026-12-31 13:55:15.004790','2026-12-31 13:55:15.004790');
CREATE TABLE "games_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "revision" integer NULL, "name" varchar(150) NOT NULL, "question" varchar(200) NOT NULL, "text" text NOT NULL, "rating" smallint NULL, "created_at" datetime NOT NULL, "done" bool NOT NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "link_id" bigint NULL REFERENCES "games_demolink" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NULL REFERENCES "games_round" ("id") DEFERRABLE INITIALLY DEFERRED, "wallet_id" char(32) NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "note_rating_in_range" CHECK ("rating" BETWEEN 1 AND 5));
INSERT INTO "games_note" VALUES(1,9,'Zoë','Too wide?','Très large.
A second line',4,'2026-12-31 13:55:15.022219',0,7,1,21,'0f20290971a343e0bc30e189d96ec1ae');
INSERT INTO "games_note" VALUES(3,9,'editor','','Narrow it?',NULL,'2026-12-31 13:55:15.092467',0,7,1,21,NULL);
CREATE TABLE "games_playerdays" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "guest" char(32) NOT NULL, "days" text NOT NULL CHECK ((JSON_VALID("days") OR "days" IS NULL)), CONSTRAINT "one_player_days" UNIQUE ("guest", "game_id", "link_id"));
INSERT INTO "games_playerdays" VALUES(1,5,0,'cd33e2a5a442426f9b1b068a3faae89e','{"2026-12-31": 2}');
INSERT INTO "games_playerdays" VALUES(2,5,0,'b01eb08ac43148f98fc50a2bc79a823d','{"2026-12-31": 5}');
INSERT INTO "games_playerdays" VALUES(3,6,0,'9713f07457504a91a31ce4dfab626fab','{"2026-12-31": 2}');
INSERT INTO "games_playerdays" VALUES(4,6,0,'e23313f42e634c8488c46f4bf013f0c5','{"2026-12-31": 2}');
INSERT INTO "games_playerdays" VALUES(5,4,0,'a7ad44c93e584b829e6b6f72f5da3eba','{"2026-12-31": 2}');
INSERT INTO "games_playerdays" VALUES(6,4,0,'ef6bcecfe1e14e77b399881cc54d9660','{"2026-12-31": 3}');
INSERT INTO "games_playerdays" VALUES(7,1,0,'a617f980270b4cae8fefaee06220e58f','{"2026-12-31": 3}');
INSERT INTO "games_playerdays" VALUES(8,3,0,'8e6aa211b13546a68a89b729fd4d9e04','{"2026-12-31": 1}');
INSERT INTO "games_playerdays" VALUES(9,7,0,'0f20290971a343e0bc30e189d96ec1ae','{"2026-12-31": 1}');
INSERT INTO "games_playerdays" VALUES(10,7,1,'0f20290971a343e0bc30e189d96ec1ae','{"2026-12-31": 1}');
CREATE TABLE "games_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" bigint NOT NULL, "autoplay" bool NOT NULL, "started_at" datetime NOT NULL, "rtp" integer NOT NULL, "bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "client_seed" varchar(64) NOT NULL, "server_seed_hash" varchar(64) NOT NULL, "server_seed" varchar(64) NOT NULL, "pick_log" text NOT NULL CHECK ((JSON_VALID("pick_log") OR "pick_log" IS NULL)), "pick_count" smallint NOT NULL, "outcome" varchar(20) NOT NULL, "multiplier" bigint NULL, "payout" bigint NULL, "big_win" bool NOT NULL, "ended_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, "layout" varchar(40) NOT NULL, "engine" varchar(20) NOT NULL, "setup" text NOT NULL CHECK ((JSON_VALID("setup") OR "setup" IS NULL)), "link_id" bigint NULL REFERENCES "games_demolink" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "round_number_once" UNIQUE ("wallet_id", "number"), CONSTRAINT "round_has_a_bet" CHECK ("bet" > 0), CONSTRAINT "round_is_open_or_settled" CHECK ((("ended_at" IS NULL AND "multiplier" IS NULL AND "outcome" = 'open' AND "payout" IS NULL AND "server_seed" = '') OR (NOT ("server_seed" = '') AND NOT ("outcome" IN ('open', '')) AND "ended_at" IS NOT NULL AND "multiplier" IS NOT NULL AND "payout" >= 0 AND "payout" IS NOT NULL))));
INSERT INTO "games_round" VALUES(1,1,0,'2026-12-31 13:55:13.673036',9700,1000000,10000000000,30000,'seed 0','100047e386ccb2c9000fcd2cd16e108ba40f697da319f8cb6b22a39869b6b7e2','33bbb8f29da5dfc5992306fc16475d873a26f0f7efab862f2295b8eec8ce1290','{"format": 2, "picks": [{"tile": null, "draw": 1, "at": "2026-12-31T13:55:13.673+00:00"}]}',1,'landed',15000,1500000,0,'2026-12-31 13:55:13.673179',5,'cd33e2a5a442426f9b1b068a3faae89e','medium risk','wheel','{"risk": "medium", "prizes": [["0.0000", 1], ["1.5000", 2], ["0.9400", 3]]}',NULL);
INSERT INTO "games_round" VALUES(2,2,0,'2026-12-31 13:55:13.696258',9700,1000000,10000000000,30000,'seed 1','11eba5af8db0f19a0585b4ca07bb1143051e690f8d281ab6119cdcd850350c3f','77232e67eb68f6d2ebfb14fd529b1429b5a51d413b9824e9c7ad6edf13472427','{"format": 2, "picks": [{"tile": null, "draw": 5, "at": "2026-12-31T13:55:13.696+00:00"}]}',1,'landed',9400,940000,0,'2026-12-31 13:55:13.696356',5,'cd33e2a5a442426f9b1b068a3faae89e','medium risk','wheel','{"risk": "medium", "prizes": [["0.0000", 1], ["1.5000", 2], ["0.9400", 3]]}',NULL);
INSERT INTO "games_round" VALUES(3,1,0,'2026-12-31 13:55:13.931712',9700,1000000,10000000000,30000,'seed 2','2da57ee1ef1b4dc7c84542c206c96db82b419154003ab856911421d07c522e42','db95e784508ecb6f50fabad67b791cc204b1f25e1bb6e4912e5fe5558cc38bc6','{"format": 2, "picks": [{"tile": null, "draw": 19, "at": "2026-12-31T13:55:13.931+00:00"}]}',1,'landed',150000,15000000,1,'2026-12-31 13:55:13.931884',5,'b01eb08ac43148f98fc50a2bc79a823d','high risk','wheel','{"risk": "high", "prizes": [["0.0000", 18], ["4.4000", 1], ["15.0000", 1]]}',NULL);
INSERT INTO "games_round" VALUES(4,2,0,'2026-12-31 13:55:13.945145',9700,1000000,10000000000,30000,'seed 0','6d29338e63a0f599bedea597970357ca5f615a952927a3d002501271f8654bb9','355b378f5a1669f807c40d0eb4978913f25479d76353caac9ba09a65fd863e01','{"format": 2, "picks": [{"tile": null, "draw": 7, "at": "2026-12-31T13:55:13.945+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:13.945240',5,'b01eb08ac43148f98fc50a2bc79a823d','high risk','wheel','{"risk": "high", "prizes": [["0.0000", 18], ["4.4000", 1], ["15.0000", 1]]}',NULL);
INSERT INTO "games_round" VALUES(5,1,0,'2026-12-31 13:55:14.147612',9700,1000000,10000000000,30000,'seed 0','b5a50d4f4d4dc97b5683691133f4d4b1d60ed06580122a59c03c5e59b68604e8','371876146ddbd52feed698446a51604418379d864f3cc72856aef9a002831b45','{"format": 2, "picks": [{"tile": null, "draw": 877, "at": "2026-12-31T13:55:14.147+00:00"}]}',1,'landed',20000,2000000,0,'2026-12-31 13:55:14.147725',6,'9713f07457504a91a31ce4dfab626fab','medium risk','scratch','{"risk": "medium", "prizes": [["0.0000", 700], ["2.0000", 250], ["9.4000", 50]]}',NULL);
INSERT INTO "games_round" VALUES(6,2,0,'2026-12-31 13:55:14.157209',9700,1000000,10000000000,30000,'seed 0','016758deed09f8130b4dedbf1ef34d32b9269ccc8937cf64a9cd25a8f3a7d45b','9c16ed902996518db354cb3b762862e1e05b8008eafe93d8d4f1887768884b67','{"format": 2, "picks": [{"tile": null, "draw": 277, "at": "2026-12-31T13:55:14.157+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:14.157296',6,'9713f07457504a91a31ce4dfab626fab','medium risk','scratch','{"risk": "medium", "prizes": [["0.0000", 700], ["2.0000", 250], ["9.4000", 50]]}',NULL);
INSERT INTO "games_round" VALUES(7,1,0,'2026-12-31 13:55:14.348352',9700,1000000,10000000000,30000,'seed 14','730bada4b48e439c9004ecaf309eab52c72b088b7d00af3e6aa363e9fe652297','7ea36829b48838e551fc4206807a8cbef534e31a9c67f86aad0661b2c5109655','{"format": 2, "picks": [{"tile": null, "draw": 17119, "at": "2026-12-31T13:55:14.348+00:00"}]}',1,'landed',20000,2000000,0,'2026-12-31 13:55:14.348464',6,'e23313f42e634c8488c46f4bf013f0c5','medium risk','scratch','{"risk": "medium", "prizes": [["0.0000", 15860], ["2.0000", 1350], ["1000.5000", 14]]}',NULL);
INSERT INTO "games_round" VALUES(8,2,0,'2026-12-31 13:55:14.355919',9700,1000000,10000000000,30000,'seed 0','7051e4243e56568529fed09a5af92c29938c926b6ed400ce1617965e7acabf70','58038a598fde56a35a7192cbc32597b3d575dbaf19a3cbd16f204870e3c43512','{"format": 2, "picks": [{"tile": null, "draw": 12173, "at": "2026-12-31T13:55:14.355+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:14.355976',6,'e23313f42e634c8488c46f4bf013f0c5','medium risk','scratch','{"risk": "medium", "prizes": [["0.0000", 15860], ["2.0000", 1350], ["1000.5000", 14]]}',NULL);
INSERT INTO "games_round" VALUES(9,1,0,'2026-12-31 13:55:14.563053',9898,1000000,10000000000,30000,'seed 0','2a8a7b2fd842d02e2da11ef6efb43a869bbd0017c746b38be4780e7fe6260f4e','6e1f997c5aaa0e1d18da6c2fd3a4e4af0fa5f3b94c16bb73f9cb2af4999cffff','{"format": 2, "picks": [{"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.563+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.563+00:00"}]}',8,'landed',11000,1100000,0,'2026-12-31 13:55:14.563160',4,'a7ad44c93e584b829e6b6f72f5da3eba','8 rows','plinko','{"rows": 8, "risk": "low", "multipliers": ["5.6000", "2.1000", "1.1000", "1.0000", "0.5000", "1.0000", "1.1000", "2.1000", "5.6000"]}',NULL);
INSERT INTO "games_round" VALUES(10,2,0,'2026-12-31 13:55:14.572693',9898,1000000,10000000000,30000,'seed 0','e5c7ea95ca4d954fd98b7b4cf5d5c87c87c9e55c899fbc098ff6b2807b1dc13c','6c1a5f389d17d9135a18371fdee66974a605229e70992d44857768707a794dcf','{"format": 2, "picks": [{"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.572+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.572+00:00"}]}',8,'landed',5000,500000,0,'2026-12-31 13:55:14.572767',4,'a7ad44c93e584b829e6b6f72f5da3eba','8 rows','plinko','{"rows": 8, "risk": "low", "multipliers": ["5.6000", "2.1000", "1.1000", "1.0000", "0.5000", "1.0000", "1.1000", "2.1000", "5.6000"]}',NULL);
INSERT INTO "games_round" VALUES(11,1,0,'2026-12-31 13:55:14.751232',9898,1000000,10000000000,30000,'seed 8','33854a23648fb566d408724f269a9d7f4da7531c340415edf2c2b31ddae5c15e','e3b2b59bf4d999daed4d80746323e9879d5d045162f57d69089ef863e179512b','{"format": 2, "picks": [{"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.751+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.751+00:00"}]}',16,'landed',90000,9000000,1,'2026-12-31 13:55:14.751380',4,'ef6bcecfe1e14e77b399881cc54d9660','16 rows','plinko','{"rows": 16, "risk": "high", "multipliers": ["1000.0000", "130.0000", "26.0000", "9.0000", "4.0000", "2.0000", "0.2000", "0.2000", "0.2000", "0.2000", "0.2000", "2.0000", "4.0000", "9.0000", "26.0000", "130.0000", "1000.0000"]}',NULL);
INSERT INTO "games_round" VALUES(12,2,0,'2026-12-31 13:55:14.760258',9898,1000000,10000000000,30000,'seed 0','4943684e459eba6a527d1583483bafd7bc594b0121cbaa5a95fb64f7e5f73336','9081fbfdc5d951b33fc69def982c276867b831b60c46bec7ea67c3b00dbb9d03','{"format": 2, "picks": [{"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.760+00:00"}]}',16,'landed',2000,200000,0,'2026-12-31 13:55:14.760322',4,'ef6bcecfe1e14e77b399881cc54d9660','16 rows','plinko','{"rows": 16, "risk": "high", "multipliers": ["1000.0000", "130.0000", "26.0000", "9.0000", "4.0000", "2.0000", "0.2000", "0.2000", "0.2000", "0.2000", "0.2000", "2.0000", "4.0000", "9.0000", "26.0000", "130.0000", "1000.0000"]}',NULL);
INSERT INTO "games_round" VALUES(13,3,0,'2026-12-31 13:55:14.787171',9700,1000000,10000000000,30000,'seed 0','459e521ccaac91e8c739b8584f8f6b857a5766f9cad2f84d4894e08f14842815','1412434ded41e8f03c746c7b047140cf21edd38081597f191f3e49b2e3e17156','{"format": 2, "picks": [{"tile": null, "draw": 3, "at": "2026-12-31T13:55:14.787+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:14.787232',5,'b01eb08ac43148f98fc50a2bc79a823d','high risk','wheel','{"risk": "high", "prizes": [["0.0000", 18], ["4.4000", 1], ["15.0000", 1]]}',NULL);
INSERT INTO "games_round" VALUES(14,4,0,'2026-12-31 13:55:14.794453',9700,1000000,10000000000,30000,'seed 0','9af057f7e3fdaf4719199bf153ef6197fa6452afb53eed6d42cc4a823771dfa4','ec850367c50bcf84e7c4158a9a204ea65d846869d7f765260cb4df5a01f28155','{"format": 2, "picks": [{"tile": null, "draw": 5, "at": "2026-12-31T13:55:14.794+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:14.794506',5,'b01eb08ac43148f98fc50a2bc79a823d','high risk','wheel','{"risk": "high", "prizes": [["0.0000", 18], ["4.4000", 1], ["15.0000", 1]]}',NULL);
INSERT INTO "games_round" VALUES(15,5,0,'2026-12-31 13:55:14.803478',9700,1000000,10000000000,30000,'seed 0','162d3d323dbda799bc7038bb8f1d49291e29ba965fd357811ab26f69a096f8af','a38719943da0d65d453e285a325ba4b659539c78ee2e6acde2662719225c22b2','{"format": 2, "picks": [{"tile": null, "draw": 12, "at": "2026-12-31T13:55:14.803+00:00"}]}',1,'landed',0,0,0,'2026-12-31 13:55:14.803534',5,'b01eb08ac43148f98fc50a2bc79a823d','high risk','wheel','{"risk": "high", "prizes": [["0.0000", 18], ["4.4000", 1], ["15.0000", 1]]}',NULL);
INSERT INTO "games_round" VALUES(16,3,1,'2026-12-31 13:55:14.839900',9898,1000000,10000000000,30000,'cbb677195762d59115f62aecd3d3a4a7','8441b0289c183492a2e1824961e57fcde91bd599f467038b4f65cdf4dc380d34','c40f5c4a2ad0933fad78cd51677c9d126cba695c424479dfdbb8fef5415ab7c7','{"format": 2, "picks": [{"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-31T13:55:14.840+00:00"}]}',16,'landed',2000,200000,0,'2026-12-31 13:55:14.840043',4,'ef6bcecfe1e14e77b399881cc54d9660','16 rows','plinko','{"rows": 16, "risk": "high", "multipliers": ["1000.0000", "130.0000", "26.0000", "9.0000", "4.0000", "2.0000", "0.2000", "0.2000", "0.2000", "0.2000", "0.2000", "2.0000", "4.0000", "9.0000", "26.0000", "130.0000", "1000.0000"]}',NULL);
INSERT INTO "games_round" VALUES(17,1,0,'2026-12-31 13:55:14.863038',9700,7000000,10000000000,30000,'seed 1','a3688216e74a874da91f286aa0a8dd36076467408f3ba80fc9b89a3d87acac21','c80c17bc209cd2946d9fb27d148fb5579aae933ba04a3973ec6dc0a6c038f7e7','{"format": 2, "picks": [{"tile": 0, "draw": 5, "at": "2026-12-31T13:55:14.867+00:00"}, {"tile": 1, "draw": 4, "at": "2026-12-31T13:55:14.869+00:00"}]}',2,'cashed',12471,8729700,0,'2026-12-31 13:55:14.871442',1,'a617f980270b4cae8fefaee06220e58f','3x3','mines','{"grid": "3x3", "mines": 1}',NULL);
INSERT INTO "games_round" VALUES(18,2,0,'2026-12-31 13:55:14.877936',9700,10000000,10000000000,30000,'seed 5','765b9e74428fdcc0465e84845830122d7521b3af4a538550af4933fc3faf3504','34113b74099345dd7eb10cf206484c2b7ce5ff15e8a27911e3dac30ece08e2b3','{"format": 2, "picks": [{"tile": 0, "draw": 7, "at": "2026-12-31T13:55:14.880+00:00"}, {"tile": 1, "draw": 2, "at": "2026-12-31T13:55:14.882+00:00"}]}',2,'mine',0,0,0,'2026-12-31 13:55:14.882942',1,'a617f980270b4cae8fefaee06220e58f','4x4','mines','{"grid": "4x4", "mines": 3}',NULL);
INSERT INTO "games_round" VALUES(19,3,0,'2026-12-31 13:55:14.886197',9700,3000000,10000000000,30000,'seed 0','36938e29b1c104399506df549cdf8607a8d522eef7a175dd991b3e608bf50f87','','{"format": 2, "picks": [{"tile": 12, "draw": 20, "at": "2026-12-31T13:55:14.889+00:00"}, {"tile": 3, "draw": 15, "at": "2026-12-31T13:55:14.891+00:00"}]}',2,'open',NULL,NULL,0,NULL,1,'a617f980270b4cae8fefaee06220e58f','5x5','mines','{"grid": "5x5", "mines": 7}',NULL);
INSERT INTO "games_round" VALUES(20,1,0,'2026-12-31 13:55:14.906480',9700,1000000,10000000000,30000,'seed 10','8446298bc62c41151e43096b77610d3a173bd99c1127d7fbadbea0355d57deb5','4ec6001cd2f392748094e218430130f9186cf61292850851ff746ce87e950d5c','{"format": 2, "picks": [{"tile": 2, "draw": 1, "at": "2026-12-31T13:55:14.921+00:00"}, {"tile": 5, "draw": 2, "at": "2026-12-31T13:55:14.930+00:00"}]}',2,'cashed',21825,2182500,0,'2026-12-31 13:55:14.939023',3,'8e6aa211b13546a68a89b729fd4d9e04','medium','towers','{"difficulty": "medium", "floors": 9, "tiles_per_floor": 3, "mines_per_floor": 1}',NULL);
INSERT INTO "games_round" VALUES(21,1,0,'2026-12-31 13:55:15.004790',9600,5000000,10000000000,30000,'seed 0','cdf500bbac20d08ee2fbdd22f06a7e749920393a9c9dda4322583669a1ba85af','439a754803dd78a6d5b19e8beac29f4694b810f469ea4c582e72b1f76d57f731','{"format": 2, "picks": [{"tile": 0, "draw": 11, "at": "2026-12-31T13:55:15.011+00:00"}]}',1,'cashed',12800,6400000,0,'2026-12-31 13:55:15.014026',7,'0f20290971a343e0bc30e189d96ec1ae','8x2','mines','{"grid": "8x2", "mines": 4}',1);
CREATE TABLE "games_signoff" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(301) NOT NULL, "signed_at" datetime NOT NULL, "fingerprint" varchar(64) NOT NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_signoff" VALUES(1,'Ada King','2026-12-31 13:55:13.973103','f65f5d312746c7b1beaf65889dd97c67f1e210eae086acc346e765bb87723da0',5);
INSERT INTO "games_signoff" VALUES(2,'jo77','2026-12-31 13:55:14.388957','c181a4ce0e139cf1459111a2ab443760c632eba420d7bc82000566f1c15f5c49',6);
INSERT INTO "games_signoff" VALUES(3,'Ada King','2026-12-31 13:55:14.783932','c0bdc4bc36700a2c735d82e498427c81928cc69cd416f6f758df5f791cd5d7cf',4);
CREATE TABLE "games_studio" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "logo" varchar(32) NOT NULL, "headline" varchar(120) NOT NULL, "contact" varchar(254) NOT NULL, "about" text NOT NULL, "footer" text NOT NULL, "help_url" varchar(500) NOT NULL, "minimum_age" smallint unsigned NULL CHECK ("minimum_age" >= 0), "privacy" text NOT NULL, CONSTRAINT "one_studio" CHECK ("id" = 1));
CREATE TABLE "games_summarymark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" bigint NOT NULL, "last_round" bigint NOT NULL, "gaps" text NOT NULL CHECK ((JSON_VALID("gaps") OR "gaps" IS NULL)));
INSERT INTO "games_summarymark" VALUES(1,2,21,'{}');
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
CREATE UNIQUE INDEX "one_open_round" ON "games_round" ("wallet_id") WHERE "outcome" = 'open';
CREATE INDEX "round_by_time" ON "games_round" ("started_at", "id");
CREATE INDEX "round_by_game" ON "games_round" ("game_id", "started_at", "id");
CREATE INDEX "round_by_outcome" ON "games_round" ("outcome", "started_at", "id");
CREATE INDEX "round_big_wins" ON "games_round" ("started_at", "id") WHERE "big_win";
CREATE INDEX "round_by_layout" ON "games_round" ("layout", "started_at", "id");
CREATE INDEX "round_by_link" ON "games_round" ("link_id", "started_at", "id") WHERE "link_id" IS NOT NULL;
CREATE INDEX "games_imageuse_game_id_999835c5" ON "games_imageuse" ("game_id");
CREATE INDEX "games_signoff_game_id_a1e6122c" ON "games_signoff" ("game_id");
CREATE INDEX "games_note_round_id_515f0bc6" ON "games_note" ("round_id");
CREATE INDEX "games_note_wallet_id_aef67b11" ON "games_note" ("wallet_id");
CREATE INDEX "note_new" ON "games_note" ("id") WHERE NOT "done";
CREATE INDEX "note_done" ON "games_note" ("id") WHERE "done";
CREATE INDEX "note_by_rating" ON "games_note" ("rating", "id");
CREATE INDEX "note_by_game" ON "games_note" ("game_id", "id");
CREATE INDEX "note_new_by_game" ON "games_note" ("game_id", "id") WHERE NOT "done";
CREATE INDEX "note_by_game_rating" ON "games_note" ("game_id", "rating", "id");
CREATE INDEX "note_by_link" ON "games_note" ("link_id", "id");
CREATE INDEX "note_by_link_rating" ON "games_note" ("link_id", "rating", "id");
CREATE INDEX "games_demolink_game_id_4e20a8c8" ON "games_demolink" ("game_id");
CREATE INDEX "game_in_catalog" ON "games_game" ("published", "position", "state", "designer", "title", "tagline");
CREATE INDEX "game_by_tagline_es" ON "games_game" ("published", "position", "state", "designer", "title", "tagline", "tagline_es");
CREATE INDEX "game_by_tagline_de" ON "games_game" ("published", "position", "state", "designer", "title", "tagline", "tagline_de");
CREATE INDEX "game_by_tagline_pt_br" ON "games_game" ("published", "position", "state", "designer", "title", "tagline", "tagline_pt_br");
CREATE INDEX "games_historicalgame_id_f962a6e2" ON "games_historicalgame" ("id");
CREATE INDEX "games_historicalgame_slug_e8e9a9c5" ON "games_historicalgame" ("slug");
CREATE INDEX "games_historicalgame_history_date_0c5caa77" ON "games_historicalgame" ("history_date");
CREATE INDEX "games_historicalgame_history_user_id_80107af2" ON "games_historicalgame" ("history_user_id");
CREATE INDEX "revision_by_game" ON "games_historicalgame" ("id", "history_id", "rtp");
CREATE INDEX "revision_by_user" ON "games_historicalgame" ("history_user_id", "history_id", "draft");
CREATE INDEX "revision_by_submission" ON "games_historicalgame" ("submission", "history_id");
CREATE INDEX "note_new_by_rating" ON "games_note" ("rating", "id") WHERE NOT "done";
CREATE INDEX "note_new_by_game_rating" ON "games_note" ("game_id", "rating", "id") WHERE NOT "done";
CREATE INDEX "note_new_by_link" ON "games_note" ("link_id", "id") WHERE NOT "done";
CREATE INDEX "note_new_by_link_rating" ON "games_note" ("link_id", "rating", "id") WHERE NOT "done";
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',48);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',29);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',57);
INSERT INTO "sqlite_sequence" VALUES('auth_group',2);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',13);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',3);
INSERT INTO "sqlite_sequence" VALUES('games_round',22);
INSERT INTO "sqlite_sequence" VALUES('games_imageuse',2);
INSERT INTO "sqlite_sequence" VALUES('games_demolink',1);
INSERT INTO "sqlite_sequence" VALUES('games_gameday',7);
INSERT INTO "sqlite_sequence" VALUES('games_studio',0);
INSERT INTO "sqlite_sequence" VALUES('games_game',7);
INSERT INTO "sqlite_sequence" VALUES('games_historicalgame',15);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',13);
INSERT INTO "sqlite_sequence" VALUES('accounts_user',3);
INSERT INTO "sqlite_sequence" VALUES('accounts_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('games_image',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_usage',2);
INSERT INTO "sqlite_sequence" VALUES('accounts_ledgerentry',46);
INSERT INTO "sqlite_sequence" VALUES('games_signoff',3);
INSERT INTO "sqlite_sequence" VALUES('games_note',3);
INSERT INTO "sqlite_sequence" VALUES('games_summarymark',1);
INSERT INTO "sqlite_sequence" VALUES('games_playerdays',10);
INSERT INTO "sqlite_sequence" VALUES('games_kindday',12);
COMMIT;