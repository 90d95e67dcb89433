//! The report as JUnit XML, which CI services show.

use footlight_markup::escape;

use super::{CaseReport, Report};

pub fn xml(report: &Report) -> String {
    let (tests, failures) = (report.cases.len(), report.failures().count());
    let seconds = report.cases.iter().fold(0.0, |sum, case| sum + case.seconds);
    let totals = format!(r#"name="footlight" tests="{tests}" failures="{failures}" errors="0" time="{seconds:.3}""#);
    let cases: String = report.cases.iter().map(case).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <testsuites {totals}>\n  <testsuite {totals}>\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

fn case(case: &CaseReport) -> String {
    let start =
        format!(r#"    <testcase classname="footlight" name="{}" time="{:.3}""#, escape(&case.name), case.seconds);
    if case.has_passed() {
        return format!("{start}/>\n");
    }
    let text = case.to_string();
    let (message, text) = (escape(text.lines().next().unwrap_or_default()), escape(&text));
    format!("{start}>\n      <failure message=\"{message}\">{text}</failure>\n    </testcase>\n")
}
