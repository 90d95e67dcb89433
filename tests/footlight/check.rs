//! `footlight check`

use serde_json::Value;

use crate::command::{Sandbox, repository};

const SHEET: &str = "body, div { display: block; }
.unused { colr: red; display: flx; }
@media (max-width: 10dp) { .tiny { animation: 1s spn; decorator: image(art/gone.png), image(coins); } }
@keyframes spin { to { opacity: 0; } }
@spritesheet { src: sheet.png; coin: 0px 0px 8px 8px; }
.own { reticle-gap: 2dp; width: 40px; }";

const DOCUMENT: &str = r#"<rml><head><link type="text/rcss" href="a.rcss"/></head>
<body data-model="m" style="width: 100%; height: 100%">
<div data-for="row : rows">{{ true ? row.name : row.nmae }}</div>
<p data-event-click="buy(glod)">{{ gold + }}</p>
<div data-if="false"><img src="lost.png"/></div>
</body></rml>"#;

fn faulty() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ui/a.rcss", SHEET);
    sandbox.write("ui/a.rml", DOCUMENT);
    sandbox.write("ui/a.story.json", r#"{"document": "a.rml", "data": {"m": {"gold": 1, "rows": [{"name": "x"}]}}}"#);
    sandbox.write("ui/spare.rcss", "p { color: gren; }");
    sandbox
}

#[test]
fn it_finds_faults_in_what_never_runs_and_says_what_was_meant() {
    let outcome = faulty().run("check ui --json");
    let messages: Vec<Value> = serde_json::from_str(&outcome.out).unwrap();
    let line = |it: &Value| {
        let text = |key| it[key].as_str().unwrap_or_default().replace('\\', "/");
        format!("{}:{} {}: {} [{}]", text("file"), it["line"], text("severity"), text("message"), text("help"))
    };
    insta::assert_snapshot!(messages.iter().map(line).collect::<Vec<_>>().join("\n"));
    assert_eq!(outcome.code, Some(1));
}

#[test]
fn it_quotes_the_line_and_has_colour_only_where_that_is_wanted() {
    let sandbox = faulty();
    let plain = sandbox.run("check ui/spare.rcss").out;
    assert!(plain.contains("1 | p { color: gren; }") && plain.ends_with("1 error, 0 warnings\n"), "{plain}");
    let has_colour = |variables: &[(&str, &str)]| {
        let output =
            sandbox.command("check ui").env_remove("NO_COLOR").envs(variables.iter().copied()).output().unwrap();
        output.stdout.contains(&0x1b)
    };
    let forced = ("CLICOLOR_FORCE", "1");
    assert_eq!([&[][..], &[forced], &[forced, ("NO_COLOR", "1")]].map(has_colour), [false, true, false]);
}

#[test]
fn warnings_fail_only_when_asked_to_and_a_bare_document_has_no_data_to_lack() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rml", r#"<rml><body data-model="m"><div>{{ gold }}</div></body></rml>"#);
    assert!(sandbox.succeed("check a.rml").ends_with("0 errors, 1 warning\n"));
    assert_eq!(sandbox.run("check a.rml --strict").code, Some(1));
}

#[test]
fn the_showcase_has_no_errors() {
    let output = Sandbox::new().command("check ui").current_dir(repository("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn it_warns_of_near_misses_missing_glyphs_and_gaps_in_each_language() {
    let sandbox = Sandbox::new();
    let head = r#"<link type="text/fluent" href="{language}.ftl"/><style>a:hovr, a:owned { color: red; }</style>"#;
    let body = r#"<a autofocs data-evnt-click="" data-event-clik="" data-team="">{{ t('quit') }}</a>▲&#x200b; 灯"#;
    sandbox.write("a.rml", format!(r#"<rml><head>{head}</head><body data-model="m">{body}</body></rml>"#));
    sandbox.write("en.ftl", "quit = Quit");
    sandbox.write("de.ftl", "quit-game = Beenden");
    let found = sandbox.succeed("check a.rml");
    for meant in ["`:hover`?", "`autofocus`?", "`event`?", "`click`?", "U+706F", "no message `quit` in `de`"] {
        assert!(found.contains(meant), "{meant} is not in {found}");
    }
    assert!(found.ends_with("0 errors, 6 warnings\n"), "{found}");
    sandbox.write("de.ftl", "quit = {");
    assert_eq!(sandbox.run("check a.rml").code, Some(1));
}
