//! Serving a report to this machine's browser, with Accept and Reject buttons.

use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};

use tiny_http::{Header, Method, Request, Response, Server};

use super::{Report, Shot, Verdict};
use crate::golden::{companions, reject_golden};
use crate::{Picture, accept_golden, write_file};

type Reply = Response<Cursor<Vec<u8>>>;

/// No other page may frame this one, keep it, or learn its address.
const HEADERS: [&str; 4] = [
    "Content-Security-Policy: frame-ancestors 'none'",
    "Cache-Control: no-store",
    "Referrer-Policy: same-origin",
    "X-Content-Type-Options: nosniff",
];

/// A [`Report`] that is served on loopback.
///
/// Its address has a random part, without which nothing is served. A decision must also come from the page's own
/// origin, so that no other site can make one even if it learns the address.
pub struct Review {
    server: Server,
    /// The address and port, as the `Host` header has them.
    host: String,
    /// The page's path, with a `/` at each end.
    root: String,
    report: Report,
    folder: PathBuf,
}

impl Review {
    /// Starts to listen, on any free port if `port` is 0. The report's golden images are in `folder`. It may be from
    /// another machine, since what is accepted is the picture in the report.
    pub fn open(report: Report, folder: &Path, port: u16) -> io::Result<Self> {
        let server = Server::http(("127.0.0.1", port)).map_err(io::Error::other)?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|why| io::Error::other(why.to_string()))?;
        let (host, root) = (server.server_addr().to_string(), format!("/{:032x}/", u128::from_le_bytes(secret)));
        Ok(Self { server, host, root, report, folder: folder.into() })
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://{}{}", self.host, self.root)
    }

    /// Waits for a request and answers it. Gives the picture that it decided on, if it did.
    pub fn serve_one(&mut self) -> io::Result<Option<&Shot>> {
        let request = self.server.recv()?;
        let (reply, decided) = match self.route(&request) {
            Ok(None) => (page(&self.report), None),
            Ok(Some((place, verdict))) => match self.decide(place, verdict) {
                Ok(()) => (Response::from_string("done"), Some(place)),
                Err(why) => (Response::from_string(why).with_status_code(409), None),
            },
            Err(status) => (Response::from_string("refused").with_status_code(status), None),
        };
        // A browser that has gone is no reason to stop.
        _ = request.respond(HEADERS.iter().flat_map(|it| it.parse::<Header>()).fold(reply, Reply::with_header));
        Ok(decided.map(|[case, shot]| &self.report.cases[case].shots[shot]))
    }

    /// The decision that a request asks for, `None` for the page, or else the status to refuse it with.
    fn route(&self, request: &Request) -> Result<Option<([usize; 2], Verdict)>, u16> {
        let header = |name| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
        let path =
            request.url().strip_prefix(&self.root).filter(|_| header("Host") == Some(&self.host)).ok_or(403_u16)?;
        let is_own_page = header("Origin").and_then(|origin| origin.strip_prefix("http://")) == Some(&self.host);
        let (verdict, place) = match (request.method(), &path.split('/').collect::<Vec<_>>()[..]) {
            (Method::Get, [""]) => return Ok(None),
            (Method::Post, _) if !is_own_page => return Err(403),
            (Method::Post, &["accept", case, shot]) => (Verdict::Accepted, [case, shot]),
            (Method::Post, &["reject", case, shot]) => (Verdict::Rejected, [case, shot]),
            _ => return Err(404),
        };
        Ok(Some((place.map(|index| index.parse().unwrap_or(usize::MAX)), verdict)))
    }

    fn decide(&mut self, [case, shot]: [usize; 2], verdict: Verdict) -> Result<(), String> {
        let shot = self.report.cases.get_mut(case).and_then(|case| case.shots.get_mut(shot));
        let shot = shot.filter(|it| matches!(it.verdict, Verdict::New | Verdict::Changed | Verdict::Rejected));
        let shot = shot.ok_or("there is nothing to decide")?;
        if !Path::new(&shot.name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(format!("`{}` is outside the folder", shot.name));
        }
        let golden = self.folder.join(format!("{}.png", shot.name));
        if verdict == Verdict::Accepted {
            accept(shot, &golden)?;
        } else {
            reject_golden(&golden).map_err(|why| why.to_string())?;
        }
        shot.verdict = verdict;
        Ok(())
    }
}

fn accept(shot: &Shot, golden: &Path) -> Result<(), String> {
    if std::fs::read(golden).ok().as_ref() != shot.before.as_ref().map(|png| &png.0) {
        return Err(format!("{} is not the golden image that the report was made with", golden.display()));
    }
    let (png, new) = (shot.after.as_ref().ok_or("the report has no new picture")?, companions(golden).0);
    write_file(&new, &png.0).map_err(|why| format!("cannot write {}: {why}", new.display()))?;
    Picture::load(&new).map_err(|why| why.to_string())?;
    accept_golden(golden).map_err(|why| why.to_string())
}

fn page(report: &Report) -> Reply {
    let page = Response::from_data(report.to_html().replacen("<body>", "<body data-review>", 1));
    "Content-Type: text/html; charset=utf-8".parse::<Header>().into_iter().fold(page, Reply::with_header)
}
