BEGIN TRANSACTION;
CREATE TABLE "accounts_ledgerentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "amount" bigint NOT NULL, "balance_after" bigint NOT NULL, "round_number" bigint NULL, "created_at" datetime NOT NULL, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_bet_and_payout_a_round" UNIQUE ("wallet_id", "round_number", "kind"), CONSTRAINT "entry_fits_its_kind" CHECK ((("amount" < 0 AND "kind" = 'bet' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" = 'payout' AND "round_number" IS NOT NULL) OR ("amount" > 0 AND "kind" IN ('opening', 'refill') AND "round_number" IS NULL))), CONSTRAINT "entry_never_overdraws" CHECK ("balance_after" >= 0));
INSERT INTO "accounts_ledgerentry" VALUES(1,'opening',1000000000,1000000000,NULL,'2026-12-25 20:56:40.576297','c6ca9e052bd1415cabf94cccbe8a4d5b');
INSERT INTO "accounts_ledgerentry" VALUES(2,'bet',-7000000,993000000,1,'2026-12-25 20:56:40.578562','c6ca9e052bd1415cabf94cccbe8a4d5b');
INSERT INTO "accounts_ledgerentry" VALUES(3,'payout',8729700,1001729700,1,'2026-12-25 20:56:40.595660','c6ca9e052bd1415cabf94cccbe8a4d5b');
INSERT INTO "accounts_ledgerentry" VALUES(4,'bet',-10000000,991729700,2,'2026-12-25 20:56:40.605224','c6ca9e052bd1415cabf94cccbe8a4d5b');
INSERT INTO "accounts_ledgerentry" VALUES(5,'bet',-3000000,988729700,3,'2026-12-25 20:56:40.623116','c6ca9e052bd1415cabf94cccbe8a4d5b');
INSERT INTO "accounts_ledgerentry" VALUES(6,'opening',1000000000,1000000000,NULL,'2026-12-25 20:56:40.634674','fe0f7986109440ea9b5f0019e7fe5cef');
INSERT INTO "accounts_ledgerentry" VALUES(7,'bet',-1000000,999000000,1,'2026-12-25 20:56:40.635265','fe0f7986109440ea9b5f0019e7fe5cef');
INSERT INTO "accounts_ledgerentry" VALUES(8,'payout',2182500,1001182500,1,'2026-12-25 20:56:40.658262','fe0f7986109440ea9b5f0019e7fe5cef');
INSERT INTO "accounts_ledgerentry" VALUES(9,'bet',-1000000,1000182500,2,'2026-12-25 20:56:40.662822','fe0f7986109440ea9b5f0019e7fe5cef');
INSERT INTO "accounts_ledgerentry" VALUES(10,'bet',-2000000,998182500,3,'2026-12-25 20:56:40.682687','fe0f7986109440ea9b5f0019e7fe5cef');
INSERT INTO "accounts_ledgerentry" VALUES(11,'opening',1000000000,1000000000,NULL,'2026-12-25 20:56:40.702816','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(12,'bet',-1000000,999000000,1,'2026-12-25 20:56:40.703916','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(13,'payout',2000000,1001000000,1,'2026-12-25 20:56:40.704109','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(14,'bet',-1000000,1000000000,2,'2026-12-25 20:56:40.715658','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(15,'payout',200000,1000200000,2,'2026-12-25 20:56:40.715892','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(16,'bet',-1000000,999200000,3,'2026-12-25 20:56:40.765369','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(17,'payout',329800,999529800,3,'2026-12-25 20:56:40.765525','cf09e1ec10d24c63870f05418021ccdf');
INSERT INTO "accounts_ledgerentry" VALUES(18,'opening',1000000000,1000000000,NULL,'2026-12-25 20:56:40.822096','4b36824e7e064a4486dc53076b3b6033');
INSERT INTO "accounts_ledgerentry" VALUES(19,'bet',-5000000,995000000,1,'2026-12-25 20:56:40.823050','4b36824e7e064a4486dc53076b3b6033');
INSERT INTO "accounts_ledgerentry" VALUES(20,'payout',6400000,1001400000,1,'2026-12-25 20:56:40.835895','4b36824e7e064a4486dc53076b3b6033');
CREATE TABLE "accounts_usage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hour" integer NOT NULL, "action" varchar(20) NOT NULL, "address" varchar(45) NOT NULL, "count" integer NOT NULL, CONSTRAINT "one_count_an_hour" UNIQUE ("hour", "action", "address"));
INSERT INTO "accounts_usage" VALUES(1,499508,'new wallets','127.0.0.1',4);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL);
INSERT INTO "accounts_user" VALUES(1,'pbkdf2_sha256$1000000$UspM0iy5bXbRSyQdo13aHg$0Z4DyDY8N6vfo1YUzLbb9gKgLpsfHIQ5nDfItB1Evhs=','2026-12-25 20:56:38.816991',1,'owner','Ada','King','',1,1,'2026-12-25 20:56:38.805094');
INSERT INTO "accounts_user" VALUES(2,'pbkdf2_sha256$1000000$lGa4S8aBFk0tj1x64CzkJo$E1NnIC2/4x1GhpdZ2NHFU44XUoUMxslqiEKSdVphl6U=','2026-12-25 20:56:39.145842',0,'editor','','','',1,1,'2026-12-25 20:56:39.134654');
INSERT INTO "accounts_user" VALUES(3,'pbkdf2_sha256$1000000$iHlCBV0T5IZXkgekEtCChl$zfmjdD4r75qgxyKHvOqJGampyxcwAbn6vJXe6DJ/rUc=','2026-12-25 20:56:48.035564',1,'careless','','','',1,1,'2026-12-25 20:56:48.014723');
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES(1,2,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_wallet" ("id" char(32) NOT NULL PRIMARY KEY, "balance" bigint NOT NULL, "rounds_played" bigint NOT NULL, "wagered" bigint NOT NULL, "paid" bigint NOT NULL, "server_seed" varchar(64) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "created_at" datetime NOT NULL, CONSTRAINT "wallet_never_negative" CHECK ("balance" >= 0));
INSERT INTO "accounts_wallet" VALUES('c6ca9e052bd1415cabf94cccbe8a4d5b',988729700,2,17000000,8729700,'c67896a7f126221ce39fe4d899d5ba795cc4c50adcbb816b564aa59ff2595589','{"show_odds": true, "scene_colour": "ember", "tile_colour": "sky", "stakes": {"1": [3000000, "5x5", 7]}, "sessions": {"1": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 17000000, "net": -8270300, "best": 12471, "stride": 1, "nets": [0, 1729700, -8270300], "recent": [[2, 0], [1, 12471]]}}}','2026-12-25 20:56:40.572374');
INSERT INTO "accounts_wallet" VALUES('fe0f7986109440ea9b5f0019e7fe5cef',998182500,2,2000000,2182500,'e032e0937fc763bdb7f147fd9cda8479aecd62d77d53df098a9b94aa6a67a3ae','{"stakes": {"3": [2000000, "medium"]}, "sessions": {"3": {"since": 1, "rounds": 2, "won": 1, "lost": 1, "wagered": 2000000, "net": 182500, "best": 21825, "stride": 1, "nets": [0, 1182500, 182500], "recent": [[5, 0], [4, 21825]]}}}','2026-12-25 20:56:40.633079');
INSERT INTO "accounts_wallet" VALUES('cf09e1ec10d24c63870f05418021ccdf',999529800,3,3000000,2529800,'34a2601bbbcef620e83e566315038a660c11bddff5da554a54e2f54b4b1be80f','{"autoplay": {"games": "2", "stop_on_win": "", "stop_on_loss": "", "on_win": "", "on_win_percent": "", "on_loss": "", "on_loss_percent": "", "turbo": "yes", "tiles": [], "tiles_for": "12 rows"}, "stakes": {"4": [1000000, 12, "medium"]}, "sessions": {"4": {"since": 1, "rounds": 3, "won": 1, "lost": 2, "wagered": 3000000, "net": -470200, "best": 20000, "stride": 1, "nets": [0, 1000000, 200000, -470200], "recent": [[9, 3298], [8, 2000], [7, 20000]]}}, "cleared_round": 2}','2026-12-25 20:56:40.700694');
INSERT INTO "accounts_wallet" VALUES('4b36824e7e064a4486dc53076b3b6033',1001400000,1,5000000,6400000,'e64ff232531937610a54776b7b6b4489234c6a63e89163f089a803b48ac8162f','{"stakes": {"5:1": [5000000, "8x2", 4]}, "sessions": {"5": {"since": 1, "rounds": 1, "won": 1, "lost": 0, "wagered": 5000000, "net": 1400000, "best": 12800, "stride": 1, "nets": [0, 1400000], "recent": [[10, 12800]]}}}','2026-12-25 20:56:40.819878');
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
INSERT INTO "auth_permission" VALUES(17,18,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(18,18,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(19,18,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(20,18,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(21,19,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(22,19,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(23,19,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(24,19,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(25,20,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(26,20,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(27,20,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(28,20,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(29,21,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(30,21,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(31,21,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(32,21,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(33,22,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(34,22,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(35,22,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(36,22,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(37,23,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(38,23,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(39,23,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(40,23,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(41,24,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(42,24,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(43,24,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(44,24,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(45,25,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(46,25,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(47,25,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(48,25,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(49,26,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(50,26,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(51,26,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(52,26,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
INSERT INTO "axes_accesslog" VALUES(1,'<unknown>',NULL,'owner','<unknown>','<unknown>','2026-12-25 20:56:38.815701',NULL,'617c46c5eb4b7503475538c8dfbca7cd44229cac92d49a3140eeb9efdf94ac53');
INSERT INTO "axes_accesslog" VALUES(2,'<unknown>',NULL,'editor','<unknown>','<unknown>','2026-12-25 20:56:39.144677',NULL,'59475b53774f6e1f81ca9e2ff86aefb7fa200634a5fed96c04f6b4c08a38e204');
INSERT INTO "axes_accesslog" VALUES(3,'<unknown>',NULL,'careless','<unknown>','<unknown>','2026-12-25 20:56:48.033182',NULL,'0c7f79a4a913aa14df0c507f6f2b9441846c105bc0824f0aeef4a57704856303');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'1','Moth Games',2,'[{"changed": {"fields": ["Name", "logo", "About page"]}}]',11,1,'2026-12-25 20:56:39.691300');
INSERT INTO "django_admin_log" VALUES(2,'1','Mines',2,'[{"changed": {"fields": ["design_document"]}}]',5,2,'2026-12-25 20:56:39.966718');
INSERT INTO "django_admin_log" VALUES(3,'1','Mines',2,'[{"changed": {"fields": ["design_document"]}}]',5,1,'2026-12-25 20:56:40.114903');
INSERT INTO "django_admin_log" VALUES(4,'5','Wide',1,'[{"added": {}}]',5,1,'2026-12-25 20:56:40.256261');
INSERT INTO "django_admin_log" VALUES(5,'1','Testers',1,'[{"added": {}}]',8,2,'2026-12-25 20:56:40.301698');
INSERT INTO "django_admin_log" VALUES(6,'1','Mines',2,'Signed the maths off.',5,1,'2026-12-25 20:56:40.327454');
INSERT INTO "django_admin_log" VALUES(7,'3','Towers',2,'Signed the maths off.',5,1,'2026-12-25 20:56:40.359190');
INSERT INTO "django_admin_log" VALUES(8,'4','Plinko',2,'Signed the maths off.',5,1,'2026-12-25 20:56:40.397701');
INSERT INTO "django_admin_log" VALUES(9,'3','Towers',2,'[{"changed": {"fields": ["design_document", "RTP (%)"]}}]',5,1,'2026-12-25 20:56:41.050012');
INSERT INTO "django_admin_log" VALUES(10,'5','Wide',2,'[{"changed": {"fields": ["Place in the catalog"]}}]',5,3,'2026-12-25 20:56:48.388311');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','user');
INSERT INTO "django_content_type" VALUES(2,'accounts','usage');
INSERT INTO "django_content_type" VALUES(3,'accounts','wallet');
INSERT INTO "django_content_type" VALUES(4,'accounts','ledgerentry');
INSERT INTO "django_content_type" VALUES(5,'games','game');
INSERT INTO "django_content_type" VALUES(6,'games','historicalgame');
INSERT INTO "django_content_type" VALUES(7,'games','round');
INSERT INTO "django_content_type" VALUES(8,'games','demolink');
INSERT INTO "django_content_type" VALUES(9,'games','image');
INSERT INTO "django_content_type" VALUES(10,'games','imageuse');
INSERT INTO "django_content_type" VALUES(11,'games','studio');
INSERT INTO "django_content_type" VALUES(12,'games','signoff');
INSERT INTO "django_content_type" VALUES(13,'games','countedopen');
INSERT INTO "django_content_type" VALUES(14,'games','summarymark');
INSERT INTO "django_content_type" VALUES(15,'games','gameday');
INSERT INTO "django_content_type" VALUES(16,'games','kindday');
INSERT INTO "django_content_type" VALUES(17,'games','playerdays');
INSERT INTO "django_content_type" VALUES(18,'admin','logentry');
INSERT INTO "django_content_type" VALUES(19,'auth','permission');
INSERT INTO "django_content_type" VALUES(20,'auth','group');
INSERT INTO "django_content_type" VALUES(21,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(22,'sessions','session');
INSERT INTO "django_content_type" VALUES(23,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(24,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(25,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(26,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 20:56:37.821708');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-25 20:56:37.828896');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-25 20:56:37.841970');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-25 20:56:37.847842');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-25 20:56:37.852616');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-25 20:56:37.856932');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-25 20:56:37.860940');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-25 20:56:37.861853');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-25 20:56:37.865741');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-25 20:56:37.869612');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-25 20:56:37.873525');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-25 20:56:37.879335');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-25 20:56:37.883725');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-25 20:56:37.887748');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-12-25 20:56:37.903460');
INSERT INTO "django_migrations" VALUES(16,'admin','0001_initial','2026-12-25 20:56:37.910216');
INSERT INTO "django_migrations" VALUES(17,'admin','0002_logentry_remove_auto_add','2026-12-25 20:56:37.919036');
INSERT INTO "django_migrations" VALUES(18,'admin','0003_logentry_add_action_flag_choices','2026-12-25 20:56:37.924759');
INSERT INTO "django_migrations" VALUES(19,'axes','0001_initial','2026-12-25 20:56:37.928053');
INSERT INTO "django_migrations" VALUES(20,'axes','0002_auto_20151217_2044','2026-12-25 20:56:37.959846');
INSERT INTO "django_migrations" VALUES(21,'axes','0003_auto_20160322_0929','2026-12-25 20:56:37.970636');
INSERT INTO "django_migrations" VALUES(22,'axes','0004_auto_20181024_1538','2026-12-25 20:56:37.980839');
INSERT INTO "django_migrations" VALUES(23,'axes','0005_remove_accessattempt_trusted','2026-12-25 20:56:37.987130');
INSERT INTO "django_migrations" VALUES(24,'axes','0006_remove_accesslog_trusted','2026-12-25 20:56:37.992203');
INSERT INTO "django_migrations" VALUES(25,'axes','0007_alter_accessattempt_unique_together','2026-12-25 20:56:38.008101');
INSERT INTO "django_migrations" VALUES(26,'axes','0008_accessfailurelog','2026-12-25 20:56:38.011651');
INSERT INTO "django_migrations" VALUES(27,'axes','0009_add_session_hash','2026-12-25 20:56:38.016265');
INSERT INTO "django_migrations" VALUES(28,'axes','0010_accessattemptexpiration','2026-12-25 20:56:38.019161');
INSERT INTO "django_migrations" VALUES(29,'games','0001_initial','2026-12-25 20:56:38.037485');
INSERT INTO "django_migrations" VALUES(30,'games','0002_revision_details','2026-12-25 20:56:38.086612');
INSERT INTO "django_migrations" VALUES(31,'games','0003_many_engines','2026-12-25 20:56:38.230946');
INSERT INTO "django_migrations" VALUES(32,'games','0004_studio_site','2026-12-25 20:56:38.358248');
INSERT INTO "django_migrations" VALUES(33,'games','0005_sign_off','2026-12-25 20:56:38.366923');
INSERT INTO "django_migrations" VALUES(34,'games','0006_summaries','2026-12-25 20:56:38.373520');
INSERT INTO "django_migrations" VALUES(35,'games','0007_count_afresh','2026-12-25 20:56:38.393691');
INSERT INTO "django_migrations" VALUES(36,'sessions','0001_initial','2026-12-25 20:56:38.397292');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('7sjtwx8hnu7umkogrklt05dgob7mvqv6','.eJxVjLsOwjAMAP8lM4piN0oIIzvfUNm1QwookfqYEP-OInWA9e50bzPSvpVxX3UZZzEXA-b0y5imp9Yu5EH13uzU6rbMbHtiD7vaWxN9XY_2b1BoLX2bg55xUHQupuw0iXAETBxdhsmJBx_QB-ZENAwAGcVLEiSvBBiD-XwB1Sc3iw:1xhCL8:6VtCMIcuylyJ86EiQ7Sfz4VI5YTccwoS72vj1vah4Rc','2027-01-08 20:56:38.817802');
INSERT INTO "django_session" VALUES('ftszbs7rt4jkd06dux2844wr64hehg6s','.eJxVjEsOwjAMBe-SNYpip01Sluw5Q2XHDimgVupnhbg7VOoCtm9m3sv0tK213xad-0HM2aA5_W5M-aHjDuRO422yeRrXeWC7K_agi71Oos_L4f4dVFrqt3aghVzyjB2iKCI0jru2heiDU2WJ2UNm8oIFYkgJvHOpCcylSR2xeX8Ay6M3WA:1xhCL9:d_fj7o8BOsHJMPv1l8BiSnJQOMZ-kno0FAgMw233BAY','2027-01-08 20:56:39.146592');
INSERT INTO "django_session" VALUES('ypfwjndjtc0njeyot385dhp0cnubpoz7','.eJxVjDsOwjAQBe_iGln2rj8JJT1nsNbrNQ6gRMqnQtwdIqWA9s3Me6lE29rStsichqLOCtXpd8vEDxl3UO403ibN07jOQ9a7og-66OtU5Hk53L-DRkv71tGiGEc-CmUGIJOZEayvCES970pEE6NUNkac49g524MJfcDqLUJQ7w_cnzb-:1xhCLI:u-uTwpXEJZaALc4cC_H8IiG5EVjpQ9RjxblqJjhof90','2027-01-08 20:56:48.036802');
CREATE TABLE "games_countedopen" ("id" bigint NOT NULL PRIMARY KEY);
INSERT INTO "games_countedopen" VALUES(3);
INSERT INTO "games_countedopen" VALUES(6);
CREATE TABLE "games_demolink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "label" varchar(80) NOT NULL, "token" varchar(32) NOT NULL UNIQUE, "bet" bigint NULL, "setup" varchar(40) NOT NULL, "expires_at" datetime NULL, "revoked" bool NOT NULL, "created_at" datetime NOT NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_demolink" VALUES(1,'Testers','2efefbb7dea1a2f10534fbb3f709ea9c',5000000,'','2999-01-01 00:00:00',0,'2026-12-25 20:56:40.299073',5);
CREATE TABLE "games_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "rtp" integer NULL, "grids" text NOT NULL, "default_grid" varchar(40) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, "cover" varchar(32) NOT NULL, "demo_url" varchar(500) NOT NULL, "position" integer unsigned NULL CHECK ("position" >= 0), CONSTRAINT "game_rtp_in_range" CHECK ("rtp" BETWEEN 8000 AND 10000), CONSTRAINT "game_limits_in_order" CHECK (("max_bet" >= ("min_bet") AND "max_win" > 0 AND "min_bet" > 0)), CONSTRAINT "game_with_engine_has_rtp" CHECK (("engine" = '' OR "rtp" IS NOT NULL)));
INSERT INTO "games_game" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A second draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-09-16','2026-12-25','midnight','yellow','mines',9700,'2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,'','',NULL);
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

The default is three mines, which lets most rounds run for a few picks.','2026-12-25','2026-12-25','plum','violet','mines',9900,'5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000,'','',NULL);
INSERT INTO "games_game" VALUES(3,'towers','Towers','Find the key on each floor, and climb as high as you dare.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a difficulty, then press Play. A harder tower has fewer keys on each floor, and a faster climb.
2. **Pick a tile on the lit floor.** A key raises your win and opens the floor above. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any key you can take the win on the button, or risk it on one more floor.

Reach the top and the round pays by itself. It also pays by itself when one more floor would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No column is luckier than another, and wherever you choose to stop, the return to player is the same.','Short.','2026-12-25','2026-12-25','ocean','yellow','towers',9800,'easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines','medium',100000,100000000,10000000000,30000,1000,'','',NULL);
INSERT INTO "games_game" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the game''s max win, the table tells you the highest bet that fits.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The design RTP is 97%.

| Rows | Risk | From the edge | Middle |
| ---: | --- | --- | ---: |
| 8 | Low | 5, 2, 1.2, 0.9 | 0.5474 |
| 8 | Medium | 12, 3, 1.3, 0.65 | 0.4389 |
| 8 | High | 30, 3.5, 1.4, 0.35 | 0.2103 |
| 12 | Low | 10, 4, 2, 1.5, 1.1, 0.9 | 0.4529 |
| 12 | Medium | 40, 10, 4, 2, 1, 0.6 | 0.3298 |
| 12 | High | 150, 25, 8, 2, 0.6, 0.25 | 0.1592 |
| 16 | Low | 20, 8, 3, 2, 1.5, 1.2, 1, 0.9 | 0.6032 |
| 16 | Medium | 100, 40, 12, 5, 3, 1.4, 0.9, 0.5 | 0.3578 |
| 16 | High | 500, 120, 25, 10, 4, 1.8, 0.3, 0.2 | 0.1449 |

No win is clipped: a bet that the top slot would take past the max win is refused.','2026-12-25','2026-12-25','plum','pink','plinko',9700,'8 low: 5, 2, 1.2, 0.9
8 medium: 12, 3, 1.3, 0.65
8 high: 30, 3.5, 1.4, 0.35
12 low: 10, 4, 2, 1.5, 1.1, 0.9
12 medium: 40, 10, 4, 2, 1, 0.6
12 high: 150, 25, 8, 2, 0.6, 0.25
16 low: 20, 8, 3, 2, 1.5, 1.2, 1, 0.9
16 medium: 100, 40, 12, 5, 3, 1.4, 0.9, 0.5
16 high: 500, 120, 25, 10, 4, 1.8, 0.3, 0.2','12 medium',100000,100000000,10000000000,30000,1000,'','',NULL);
INSERT INTO "games_game" VALUES(5,'wide','Wide','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',0,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A second draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-12-25','2026-12-25','midnight','yellow','mines',9600,'8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,'','',9999999999);
CREATE TABLE "games_gameday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "day" date NOT NULL, "rounds" bigint NOT NULL, "autoplay" bigint NOT NULL, "players" bigint NOT NULL, "open" bigint NOT NULL, "open_bets" bigint NOT NULL, "forfeited" bigint NOT NULL, "forfeited_bets" bigint NOT NULL, "wagered" bigint NOT NULL, "paid" bigint NOT NULL, "expected" real NOT NULL, "variance" real NOT NULL, "last_seen" text NOT NULL CHECK ((JSON_VALID("last_seen") OR "last_seen" IS NULL)), "habits" text NOT NULL CHECK ((JSON_VALID("habits") OR "habits" IS NULL)), "setups" text NOT NULL CHECK ((JSON_VALID("setups") OR "setups" IS NULL)), "depths" text NOT NULL CHECK ((JSON_VALID("depths") OR "depths" IS NULL)), CONSTRAINT "one_game_day" UNIQUE ("link_id", "game_id", "day"));
INSERT INTO "games_gameday" VALUES(1,1,0,'2026-12-25',3,0,1,1,3000000,0,0,17000000,8729700,16490000.0,7.14415004136786250003e+13,'{}','{"2 2026-12-25": 1}','{"3x3 with 1 mine": 1, "4x4 with 3 mines": 1, "5x5 with 7 mines": 1}','{"2": 1}');
INSERT INTO "games_gameday" VALUES(2,3,0,'2026-12-25',3,0,1,1,2000000,0,0,2000000,2182500,1940000.0,1999412500000.0,'{}','{"2 2026-12-25": 1}','{"medium, 9 floors": 3}','{"2": 1}');
INSERT INTO "games_gameday" VALUES(3,4,0,'2026-12-25',3,1,1,0,0,0,0,3000000,2529800,2910000.0,2.26322748994921250009e+13,'{}','{"2 2026-12-25": 1}','{"12 rows, medium risk": 2, "16 rows, high risk": 1}','{"12": 2, "16": 1}');
INSERT INTO "games_gameday" VALUES(4,5,0,'2026-12-25',1,0,1,0,0,0,0,5000000,6400000,4800000.0,7.68000000000000097649e+12,'{}','{}','{"8x2 with 4 mines": 1}','{"1": 1}');
INSERT INTO "games_gameday" VALUES(5,5,1,'2026-12-25',1,0,1,0,0,0,0,5000000,6400000,4800000.0,7.68000000000000097649e+12,'{}','{}','{"8x2 with 4 mines": 1}','{"1": 1}');
CREATE TABLE "games_historicalgame" ("id" bigint NOT NULL, "slug" varchar(50) NOT NULL, "title" varchar(80) NOT NULL, "tagline" varchar(200) NOT NULL, "designer" varchar(80) NOT NULL, "state" varchar(20) NOT NULL, "published" bool NOT NULL, "how_it_plays" text NOT NULL, "design_document" text NOT NULL, "design_created" date NOT NULL, "design_modified" date NOT NULL, "scene_colour" varchar(20) NOT NULL, "tile_colour" varchar(20) NOT NULL, "engine" varchar(20) NOT NULL, "grids" text NOT NULL, "default_grid" varchar(40) NOT NULL, "min_bet" bigint NOT NULL, "max_bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "round_over_delay" integer NOT NULL, "history_id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "history_date" datetime NOT NULL, "history_change_reason" varchar(100) NULL, "history_type" varchar(1) NOT NULL, "history_user_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "author" varchar(150) NOT NULL, "draft" varchar(32) NOT NULL, "submission" varchar(64) NOT NULL, "cover" varchar(32) NOT NULL, "demo_url" varchar(500) NOT NULL, "position" integer unsigned NULL CHECK ("position" >= 0), "rtp" integer NULL);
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

History lists every round, and any of them can be replayed pick by pick. Maths Sim, in the dev menu, plays a million rounds of the current set-up to measure its RTP.','2026-09-16','2026-09-16','midnight','yellow','mines','2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,1,'2026-12-25 20:56:38.472724',NULL,'+',NULL,'','','','','',NULL,9700);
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

The default is three mines, which lets most rounds run for a few picks.','2026-12-25','2026-12-25','plum','violet','mines','5x5: 1-24 (default 3)','5x5',100000,100000000,10000000000,30000,1000,2,'2026-12-25 20:56:38.475813',NULL,'+',NULL,'','','','','',NULL,9900);
INSERT INTO "games_historicalgame" VALUES(3,'towers','Towers','Find the key on each floor, and climb as high as you dare.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a difficulty, then press Play. A harder tower has fewer keys on each floor, and a faster climb.
2. **Pick a tile on the lit floor.** A key raises your win and opens the floor above. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any key you can take the win on the button, or risk it on one more floor.

Reach the top and the round pays by itself. It also pays by itself when one more floor would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No column is luckier than another, and wherever you choose to stop, the return to player is the same.','## Intent

Towers asks the question that [Mines](/games/mines/) asks, stop or go on, with simpler odds. Every floor is the same gamble, so a player can feel the risk after one round, and the height of the tower shows how far they have come.

## A round

The tower has nine floors and is climbed from the bottom. The player picks one tile on the current floor, then cashes out or climbs on. The phases, messages, outcomes and Reveal Map are those of Mines. Autoplay climbs a chosen number of floors.

## Maths

A pick is one draw below the number of tiles on a floor, and a draw below the floor''s mines is a mine. After `r` floors the multiplier is `RTP × (tiles / safe tiles)^r`, worked out exactly and rounded half up to four decimals. The design RTP is 97%.

| Mines on a floor | 1 floor | 9 floors |
| --- | ---: | ---: |
| Easy, 1 in 4 | 1.2933 | 12.9187 |
| Medium, 1 in 3 | 1.4550 | 37.2901 |
| Hard, 1 in 2 | 1.9400 | 496.6400 |
| Expert, 2 in 3 | 2.9100 | 19092.5100 |
| Master, 3 in 4 | 3.8800 | 254279.6800 |

No win is clipped. When the next floor''s win would pass the max win, the round pays where it stands.','2026-12-25','2026-12-25','ocean','yellow','towers','easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines','medium',100000,100000000,10000000000,30000,1000,3,'2026-12-25 20:56:38.478303',NULL,'+',NULL,'','','','','',NULL,9700);
INSERT INTO "games_historicalgame" VALUES(4,'plinko','Plinko','Drop a ball through the pegs, and hope for the edge.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet, the number of rows and a risk. More rows and more risk mean richer edges and a poorer middle.
2. **Press Play to drop a ball.** At each peg it goes left or right, with an even chance.
3. **Its slot multiplies your bet.** A slot below 1× gives back only part of it. You can drop the next ball while this one falls.

The round is settled when you press Play, so leaving the page in mid-fall loses nothing. If the top slot would take your bet past the game''s max win, the table tells you the highest bet that fits.','## Intent

Plinko is the game with no decision after Play. The tension is in the fall, so the ball is shown on its real path, and the result is held back until it lands.

## A round

Play takes the bet and settles the round in one move, with the outcome `landed`. Each row is one draw below 2, and 1 means right. The slot, counted from 0 on the left, is the sum of the draws. Only a round that pays more than its bet is celebrated as a win.

## Maths

With `n` rows, slot `k` has the chance `C(n, k) / 2^n`. A table is written from the edge inwards, without its middle. The middle slot is then solved to four decimals so that the table pays the game''s RTP; with an odd number of rows there are two, and they pay the same. The design RTP is 97%.

| Rows | Risk | From the edge | Middle |
| ---: | --- | --- | ---: |
| 8 | Low | 5, 2, 1.2, 0.9 | 0.5474 |
| 8 | Medium | 12, 3, 1.3, 0.65 | 0.4389 |
| 8 | High | 30, 3.5, 1.4, 0.35 | 0.2103 |
| 12 | Low | 10, 4, 2, 1.5, 1.1, 0.9 | 0.4529 |
| 12 | Medium | 40, 10, 4, 2, 1, 0.6 | 0.3298 |
| 12 | High | 150, 25, 8, 2, 0.6, 0.25 | 0.1592 |
| 16 | Low | 20, 8, 3, 2, 1.5, 1.2, 1, 0.9 | 0.6032 |
| 16 | Medium | 100, 40, 12, 5, 3, 1.4, 0.9, 0.5 | 0.3578 |
| 16 | High | 500, 120, 25, 10, 4, 1.8, 0.3, 0.2 | 0.1449 |

No win is clipped: a bet that the top slot would take past the max win is refused.','2026-12-25','2026-12-25','plum','pink','plinko','8 low: 5, 2, 1.2, 0.9
8 medium: 12, 3, 1.3, 0.65
8 high: 30, 3.5, 1.4, 0.35
12 low: 10, 4, 2, 1.5, 1.1, 0.9
12 medium: 40, 10, 4, 2, 1, 0.6
12 high: 150, 25, 8, 2, 0.6, 0.25
16 low: 20, 8, 3, 2, 1.5, 1.2, 1, 0.9
16 medium: 100, 40, 12, 5, 3, 1.4, 0.9, 0.5
16 high: 500, 120, 25, 10, 4, 1.8, 0.3, 0.2','12 medium',100000,100000000,10000000000,30000,1000,4,'2026-12-25 20:56:38.480710',NULL,'+',NULL,'','','','','',NULL,9700);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A first draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-09-16','2026-12-25','midnight','yellow','mines','2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,5,'2026-12-25 20:56:39.956951',NULL,'~',2,'editor','','089f44fd682ce49b5d91fa9421021c10fa6c557a7cc8213af4eaec96be733fec','','',NULL,9700);
INSERT INTO "games_historicalgame" VALUES(1,'mines','Mines','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',1,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A second draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-09-16','2026-12-25','midnight','yellow','mines','2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)','3x3',100000,100000000,10000000000,30000,1000,6,'2026-12-25 20:56:40.108022',NULL,'~',1,'owner','','3cad12c3d3c7c50dfe1cf724fb283441e4ec746b262c6848ac5167241218a37a','','',NULL,9700);
INSERT INTO "games_historicalgame" VALUES(5,'wide','Wide','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',0,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A second draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-12-25','2026-12-25','midnight','yellow','mines','8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,7,'2026-12-25 20:56:40.249410',NULL,'+',1,'owner','','95685faefef93a9ce03fa3611ee84af4ad99cbd77843ecd7a169cd56818012a2','','',NULL,9600);
INSERT INTO "games_historicalgame" VALUES(3,'towers','Towers','Find the key on each floor, and climb as high as you dare.','97 Plus','maths-complete',1,'1. **Set your stake.** Choose a bet and a difficulty, then press Play. A harder tower has fewer keys on each floor, and a faster climb.
2. **Pick a tile on the lit floor.** A key raises your win and opens the floor above. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any key you can take the win on the button, or risk it on one more floor.

Reach the top and the round pays by itself. It also pays by itself when one more floor would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No column is luckier than another, and wherever you choose to stop, the return to player is the same.','Short.','2026-12-25','2026-12-25','ocean','yellow','towers','easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines','medium',100000,100000000,10000000000,30000,1000,8,'2026-12-25 20:56:41.045885',NULL,'~',1,'owner','','abcec136fc78708ea18576b0472baffd7068b38627f86d884615025d73963476','','',NULL,9800);
INSERT INTO "games_historicalgame" VALUES(5,'wide','Wide','Reveal tiles, avoid the mines, cash out when you like.','player1','maths-complete',0,'1. **Set your stake.** Choose a bet, a grid and a number of mines, then press Play. More mines mean more risk and a faster climb.
2. **Pick a tile.** A gem raises your win. A mine ends the round, and the bet is lost.
3. **Cash out when you like.** After any safe pick you can take the win on the button, or risk it on one more tile.

Find every gem and the round pays by itself. It also pays by itself when one more pick would take the win past the game''s max win. Quitting before your first pick forfeits the bet.

No tile is luckier than another, and wherever you choose to stop, the return to player is the same.','A second draft.

![art](/images/ab7480dcb66a9bd017d2a2d76887b66d.webp)','2026-12-25','2026-12-25','midnight','yellow','mines','8x2: 4-6 (default 5)','8x2',100000,100000000,10000000000,30000,1000,9,'2026-12-25 20:56:48.382958',NULL,'~',3,'careless','','a34205abee2aaf0fb9b08670963ed462425a8bd0c958912a554aecca13d4a2ed','','',9999999999,9600);
CREATE TABLE "games_image" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(32) NOT NULL UNIQUE, "name" varchar(100) NOT NULL, "width" integer NOT NULL, "height" integer NOT NULL, "created_at" datetime NOT NULL, "card" BLOB NOT NULL, "data" BLOB NOT NULL);
INSERT INTO "games_image" VALUES(1,'a659ab5f8c5cd231ea3cb2d30f2cba40','art.png',60,40,'2026-12-25 20:56:39.676049',X'FFD8FFE000104A46494600010100000100010000FFDB00430006040506050406060506070706080A100A0A09090A140E0F0C1017141818171416161A1D251F1A1B231C1616202C20232627292A29191F2D302D283025282928FFDB0043010707070A080A130A0A13281A161A2828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828FFC0001108027604B003012200021101031101FFC4001500010100000000000000000000000000000007FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000608FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F009D008E6910000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007FFFD9',X'5249464652000000574542505650382046000000B003009D012A3C0028003E3D1E8D452221A11154002003C4B3803B007E0000151A631C3E0CC000FEF5B87FFFFA30FE187F0C3FBE97FFFF6A59FB52CFDA967FDA620000000000');
INSERT INTO "games_image" VALUES(2,'ab7480dcb66a9bd017d2a2d76887b66d','art.png',60,40,'2026-12-25 20:56:39.764212',X'FFD8FFE000104A46494600010100000100010000FFDB00430006040506050406060506070706080A100A0A09090A140E0F0C1017141818171416161A1D251F1A1B231C1616202C20232627292A29191F2D302D283025282928FFDB0043010707070A080A130A0A13281A161A2828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828282828FFC0001108027604B003012200021101031101FFC4001500010100000000000000000000000000000008FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000508FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F009EC0691470000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007FFFD9',X'524946464E0000005745425056503820420000007003009D012A3C0028003E3D1E8D452221A11154002003C4B3803B0000151A631C3E0CC000FEFCB84BFFFFB52CFFED4B3FFB52CFFB52CFFFC5B48E85278000000000');
CREATE TABLE "games_imageuse" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "is_current" bool NOT NULL, "image_id" bigint NOT NULL REFERENCES "games_image" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_use_a_game" UNIQUE ("image_id", "game_id"));
INSERT INTO "games_imageuse" VALUES(1,0,1,1);
INSERT INTO "games_imageuse" VALUES(2,1,1,2);
INSERT INTO "games_imageuse" VALUES(3,5,1,2);
CREATE TABLE "games_kindday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "outcome" varchar(20) NOT NULL, "layout" varchar(40) NOT NULL, "big_win" bool NOT NULL, "rounds" bigint NOT NULL, "first" datetime NOT NULL, "last" datetime NOT NULL, CONSTRAINT "one_kind_day" UNIQUE ("day", "game_id", "link_id", "outcome", "layout", "big_win"));
INSERT INTO "games_kindday" VALUES(1,'2026-12-25',1,0,'cashed','3x3',0,1,'2026-12-25 20:56:40.578001','2026-12-25 20:56:40.578001');
INSERT INTO "games_kindday" VALUES(2,'2026-12-25',1,0,'mine','4x4',0,1,'2026-12-25 20:56:40.604959','2026-12-25 20:56:40.604959');
INSERT INTO "games_kindday" VALUES(3,'2026-12-25',1,0,'open','5x5',0,1,'2026-12-25 20:56:40.622844','2026-12-25 20:56:40.622844');
INSERT INTO "games_kindday" VALUES(4,'2026-12-25',3,0,'cashed','medium',0,1,'2026-12-25 20:56:40.635044','2026-12-25 20:56:40.635044');
INSERT INTO "games_kindday" VALUES(5,'2026-12-25',3,0,'mine','medium',0,1,'2026-12-25 20:56:40.662541','2026-12-25 20:56:40.662541');
INSERT INTO "games_kindday" VALUES(6,'2026-12-25',3,0,'open','medium',0,1,'2026-12-25 20:56:40.682293','2026-12-25 20:56:40.682293');
INSERT INTO "games_kindday" VALUES(7,'2026-12-25',4,0,'landed','12 rows',0,2,'2026-12-25 20:56:40.703401','2026-12-25 20:56:40.764749');
INSERT INTO "games_kindday" VALUES(8,'2026-12-25',4,0,'landed','16 rows',0,1,'2026-12-25 20:56:40.715045','2026-12-25 20:56:40.715045');
INSERT INTO "games_kindday" VALUES(9,'2026-12-25',5,1,'cashed','8x2',0,1,'2026-12-25 20:56:40.822674','2026-12-25 20:56:40.822674');
CREATE TABLE "games_playerdays" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" bigint NOT NULL, "link_id" bigint NOT NULL, "guest" char(32) NOT NULL, "days" text NOT NULL CHECK ((JSON_VALID("days") OR "days" IS NULL)), CONSTRAINT "one_player_days" UNIQUE ("guest", "game_id", "link_id"));
INSERT INTO "games_playerdays" VALUES(1,1,0,'c6ca9e052bd1415cabf94cccbe8a4d5b','{"2026-12-25": 3}');
INSERT INTO "games_playerdays" VALUES(2,3,0,'fe0f7986109440ea9b5f0019e7fe5cef','{"2026-12-25": 3}');
INSERT INTO "games_playerdays" VALUES(3,4,0,'cf09e1ec10d24c63870f05418021ccdf','{"2026-12-25": 3}');
INSERT INTO "games_playerdays" VALUES(4,5,0,'4b36824e7e064a4486dc53076b3b6033','{"2026-12-25": 1}');
INSERT INTO "games_playerdays" VALUES(5,5,1,'4b36824e7e064a4486dc53076b3b6033','{"2026-12-25": 1}');
CREATE TABLE "games_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" bigint NOT NULL, "autoplay" bool NOT NULL, "started_at" datetime NOT NULL, "rtp" integer NOT NULL, "bet" bigint NOT NULL, "max_win" bigint NOT NULL, "big_win_multiplier" bigint NOT NULL, "client_seed" varchar(64) NOT NULL, "server_seed_hash" varchar(64) NOT NULL, "server_seed" varchar(64) NOT NULL, "pick_log" text NOT NULL CHECK ((JSON_VALID("pick_log") OR "pick_log" IS NULL)), "pick_count" smallint NOT NULL, "outcome" varchar(20) NOT NULL, "multiplier" bigint NULL, "payout" bigint NULL, "big_win" bool NOT NULL, "ended_at" datetime NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED, "wallet_id" char(32) NOT NULL REFERENCES "accounts_wallet" ("id") DEFERRABLE INITIALLY DEFERRED, "layout" varchar(40) NOT NULL, "engine" varchar(20) NOT NULL, "setup" text NOT NULL CHECK ((JSON_VALID("setup") OR "setup" IS NULL)), "link_id" bigint NULL REFERENCES "games_demolink" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "round_number_once" UNIQUE ("wallet_id", "number"), CONSTRAINT "round_has_a_bet" CHECK ("bet" > 0), CONSTRAINT "round_is_open_or_settled" CHECK ((("ended_at" IS NULL AND "multiplier" IS NULL AND "outcome" = 'open' AND "payout" IS NULL AND "server_seed" = '') OR (NOT ("server_seed" = '') AND NOT ("outcome" IN ('open', '')) AND "ended_at" IS NOT NULL AND "multiplier" IS NOT NULL AND "payout" >= 0 AND "payout" IS NOT NULL))));
INSERT INTO "games_round" VALUES(1,1,0,'2026-12-25 20:56:40.578001',9700,7000000,10000000000,30000,'seed 0','ed801f5249d79cb493233ab663eb45d7f62a08682f5ece568f65a8a629802a80','ed99be70d5c0596f6e0fe6fa5580b450eeb278fa521e3cee1296fd3113138546','{"format": 2, "picks": [{"tile": 0, "draw": 1, "at": "2026-12-25T20:56:40.585+00:00"}, {"tile": 1, "draw": 4, "at": "2026-12-25T20:56:40.589+00:00"}]}',2,'cashed',12471,8729700,0,'2026-12-25 20:56:40.595229',1,'c6ca9e052bd1415cabf94cccbe8a4d5b','3x3','mines','{"grid": "3x3", "mines": 1}',NULL);
INSERT INTO "games_round" VALUES(2,2,0,'2026-12-25 20:56:40.604959',9700,10000000,10000000000,30000,'seed 2','fc242d95c8ed68e27ec992d1d0de5ded045336bbf3a330125a7750b566713059','654f2c4565c72561c80cbf06e29c8e72fcbec2b0c66cfbb7c8b807cecc00004b','{"format": 2, "picks": [{"tile": 0, "draw": 9, "at": "2026-12-25T20:56:40.609+00:00"}, {"tile": 1, "draw": 0, "at": "2026-12-25T20:56:40.611+00:00"}]}',2,'mine',0,0,0,'2026-12-25 20:56:40.611763',1,'c6ca9e052bd1415cabf94cccbe8a4d5b','4x4','mines','{"grid": "4x4", "mines": 3}',NULL);
INSERT INTO "games_round" VALUES(3,3,0,'2026-12-25 20:56:40.622844',9700,3000000,10000000000,30000,'seed 0','594d4a0e17d6ad391cda010e63496694a19a733e3033e9049ece69d617d86039','','{"format": 2, "picks": [{"tile": 12, "draw": 21, "at": "2026-12-25T20:56:40.627+00:00"}, {"tile": 3, "draw": 15, "at": "2026-12-25T20:56:40.630+00:00"}]}',2,'open',NULL,NULL,0,NULL,1,'c6ca9e052bd1415cabf94cccbe8a4d5b','5x5','mines','{"grid": "5x5", "mines": 7}',NULL);
INSERT INTO "games_round" VALUES(4,1,0,'2026-12-25 20:56:40.635044',9700,1000000,10000000000,30000,'seed 1','955118164b6d4f8a86001162890f9a072d44280a3e1e20e6dd8dda4357f74471','9bfcb804be00cb1efc7dc00d195040a25ee50d46cfb53f14e31c12ff6f2db7f3','{"format": 2, "picks": [{"tile": 2, "draw": 1, "at": "2026-12-25T20:56:40.643+00:00"}, {"tile": 5, "draw": 1, "at": "2026-12-25T20:56:40.650+00:00"}]}',2,'cashed',21825,2182500,0,'2026-12-25 20:56:40.658045',3,'fe0f7986109440ea9b5f0019e7fe5cef','medium','towers','{"difficulty": "medium", "floors": 9, "tiles_per_floor": 3, "mines_per_floor": 1}',NULL);
INSERT INTO "games_round" VALUES(5,2,0,'2026-12-25 20:56:40.662541',9700,1000000,10000000000,30000,'seed 0','e992d7bf6424a5df2068595145cc2cdba1a5fb3cdeb4d22ee49eef0e2b393d3a','29dbf16a9fa40a432dbc3f5befa949eba4b4a5da0784ea6a6e63ca5cbe956495','{"format": 2, "picks": [{"tile": 2, "draw": 0, "at": "2026-12-25T20:56:40.670+00:00"}]}',1,'mine',0,0,0,'2026-12-25 20:56:40.670711',3,'fe0f7986109440ea9b5f0019e7fe5cef','medium','towers','{"difficulty": "medium", "floors": 9, "tiles_per_floor": 3, "mines_per_floor": 1}',NULL);
INSERT INTO "games_round" VALUES(6,3,0,'2026-12-25 20:56:40.682293',9700,2000000,10000000000,30000,'seed 0','be8007af78d354f1ffed3b869406df2c75f46a4aa93b1031e49012a05e8de79e','','{"format": 2, "picks": [{"tile": 2, "draw": 2, "at": "2026-12-25T20:56:40.691+00:00"}]}',1,'open',NULL,NULL,0,NULL,3,'fe0f7986109440ea9b5f0019e7fe5cef','medium','towers','{"difficulty": "medium", "floors": 9, "tiles_per_floor": 3, "mines_per_floor": 1}',NULL);
INSERT INTO "games_round" VALUES(7,1,0,'2026-12-25 20:56:40.703401',9700,1000000,10000000000,30000,'seed 14','278a5adb7698db92a074e1effb46594f264e754db4eca14761502aed5ea4ddda','4bc82e3e87d2ff5a68bcc6b94dc27ef9f73e3c9368e9a73f3ba6bd70e61a61ec','{"format": 2, "picks": [{"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.703+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.703+00:00"}]}',12,'landed',20000,2000000,0,'2026-12-25 20:56:40.703540',4,'cf09e1ec10d24c63870f05418021ccdf','12 rows','plinko','{"rows": 12, "risk": "medium", "multipliers": ["40.0000", "10.0000", "4.0000", "2.0000", "1.0000", "0.6000", "0.3298", "0.6000", "1.0000", "2.0000", "4.0000", "10.0000", "40.0000"]}',NULL);
INSERT INTO "games_round" VALUES(8,2,0,'2026-12-25 20:56:40.715045',9700,1000000,10000000000,30000,'seed 0','2346655cf8266ab9c6b5039b93835e5b62374bb85275135af072fca40dc268aa','5258de2a33fc0eb2c5c8f9f78b5a74efaf32f2f68da55f69a9d32f81fd06dd76','{"format": 2, "picks": [{"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.715+00:00"}]}',16,'landed',2000,200000,0,'2026-12-25 20:56:40.715239',4,'cf09e1ec10d24c63870f05418021ccdf','16 rows','plinko','{"rows": 16, "risk": "high", "multipliers": ["500.0000", "120.0000", "25.0000", "10.0000", "4.0000", "1.8000", "0.3000", "0.2000", "0.1449", "0.2000", "0.3000", "1.8000", "4.0000", "10.0000", "25.0000", "120.0000", "500.0000"]}',NULL);
INSERT INTO "games_round" VALUES(9,3,1,'2026-12-25 20:56:40.764749',9700,1000000,10000000000,30000,'025468ea8de324dc1c4dd72e1a3fa413','1c9aa1e0e3c65a8b886c0d13baec939dbced6060b81ad051d033c03970f49acc','e57c096de748442e7d4ca3b08ef4aaea587867c2cc7536bc9bcb3c270bdd4f39','{"format": 2, "picks": [{"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 0, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}, {"tile": null, "draw": 1, "at": "2026-12-25T20:56:40.764+00:00"}]}',12,'landed',3298,329800,0,'2026-12-25 20:56:40.764945',4,'cf09e1ec10d24c63870f05418021ccdf','12 rows','plinko','{"rows": 12, "risk": "medium", "multipliers": ["40.0000", "10.0000", "4.0000", "2.0000", "1.0000", "0.6000", "0.3298", "0.6000", "1.0000", "2.0000", "4.0000", "10.0000", "40.0000"]}',NULL);
INSERT INTO "games_round" VALUES(10,1,0,'2026-12-25 20:56:40.822674',9600,5000000,10000000000,30000,'seed 0','f9d0824770bdbc9ba388c7dcd613c88d85f6c79e2455089ae661ba4edec78097','386776493d05b78bccc6deda0ddc4e4b8ffc9989242b078f39be8aa615a9266f','{"format": 2, "picks": [{"tile": 0, "draw": 15, "at": "2026-12-25T20:56:40.830+00:00"}]}',1,'cashed',12800,6400000,0,'2026-12-25 20:56:40.835656',5,'4b36824e7e064a4486dc53076b3b6033','8x2','mines','{"grid": "8x2", "mines": 4}',1);
CREATE TABLE "games_signoff" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(301) NOT NULL, "signed_at" datetime NOT NULL, "fingerprint" varchar(64) NOT NULL, "game_id" bigint NOT NULL REFERENCES "games_game" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_signoff" VALUES(1,'Ada King','2026-12-25 20:56:40.326966','7f94ea3a89aa15b84d32f6e32bc3a2ba7a5d761e603edbedbe3988bc13b4bc14',1);
INSERT INTO "games_signoff" VALUES(2,'Ada King','2026-12-25 20:56:40.358694','b5a3badc3d1419fd5880ef9f89554d8545be6c2170308c555aa5bd0a814b05c9',3);
INSERT INTO "games_signoff" VALUES(3,'Ada King','2026-12-25 20:56:40.397113','61d47ef3840a4a27f596ca630ba1f3098ad7fb5a6cfcc5c032b81458c018759a',4);
CREATE TABLE "games_studio" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "logo" varchar(32) NOT NULL, "headline" varchar(120) NOT NULL, "contact" varchar(254) NOT NULL, "about" text NOT NULL, CONSTRAINT "one_studio" CHECK ("id" = 1));
INSERT INTO "games_studio" VALUES(1,'Moth Games','a659ab5f8c5cd231ea3cb2d30f2cba40','Games with their *maths on show*','','We make games.');
CREATE TABLE "games_summarymark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" bigint NOT NULL, "last_round" bigint NOT NULL, "gaps" text NOT NULL CHECK ((JSON_VALID("gaps") OR "gaps" IS NULL)));
INSERT INTO "games_summarymark" VALUES(1,1,10,'{}');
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
CREATE INDEX "games_historicalgame_id_f962a6e2" ON "games_historicalgame" ("id");
CREATE INDEX "games_historicalgame_slug_e8e9a9c5" ON "games_historicalgame" ("slug");
CREATE INDEX "games_historicalgame_history_date_0c5caa77" ON "games_historicalgame" ("history_date");
CREATE INDEX "games_historicalgame_history_user_id_80107af2" ON "games_historicalgame" ("history_user_id");
CREATE INDEX "game_in_catalog" ON "games_game" ("published", "position", "state", "designer", "title", "tagline");
CREATE INDEX "games_demolink_game_id_4e20a8c8" ON "games_demolink" ("game_id");
CREATE INDEX "round_by_link" ON "games_round" ("link_id", "started_at", "id") WHERE "link_id" IS NOT NULL;
CREATE INDEX "games_imageuse_game_id_999835c5" ON "games_imageuse" ("game_id");
CREATE INDEX "games_signoff_game_id_a1e6122c" ON "games_signoff" ("game_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',36);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',26);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',52);
INSERT INTO "sqlite_sequence" VALUES('auth_group',2);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',10);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',3);
INSERT INTO "sqlite_sequence" VALUES('games_round',10);
INSERT INTO "sqlite_sequence" VALUES('games_historicalgame',9);
INSERT INTO "sqlite_sequence" VALUES('games_game',5);
INSERT INTO "sqlite_sequence" VALUES('games_demolink',1);
INSERT INTO "sqlite_sequence" VALUES('games_studio',1);
INSERT INTO "sqlite_sequence" VALUES('games_imageuse',3);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',6);
INSERT INTO "sqlite_sequence" VALUES('accounts_user',3);
INSERT INTO "sqlite_sequence" VALUES('accounts_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('games_image',2);
INSERT INTO "sqlite_sequence" VALUES('games_signoff',3);
INSERT INTO "sqlite_sequence" VALUES('accounts_usage',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_ledgerentry',20);
INSERT INTO "sqlite_sequence" VALUES('games_summarymark',1);
INSERT INTO "sqlite_sequence" VALUES('games_playerdays',5);
INSERT INTO "sqlite_sequence" VALUES('games_gameday',5);
INSERT INTO "sqlite_sequence" VALUES('games_kindday',9);
COMMIT;