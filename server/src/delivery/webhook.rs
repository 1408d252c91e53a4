//! Posts to webhooks and push services. A player names the URL, so it must not be a way into the server's own network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use defilade_protocol::{Error, ErrorCode};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, RequestBuilder, StatusCode, redirect};
use serde_json::{Value, json};
use url::{Host, Url};

use super::DeliveryError;
use crate::public_url::is_local_name;

const PATIENCE: Duration = Duration::from_secs(10);
/// Discord may block a request that has none.
const USER_AGENT: &str = concat!("Defilade/", env!("CARGO_PKG_VERSION"));
const LONGEST_URL: usize = 1024;
/// Discord takes 2,000, and escaping may double it.
const LONGEST_TEXT: usize = 800;

/// IPv4 networks that are not the internet, each with the length of its prefix.
const NOT_PUBLIC: [([u8; 4], u32); 14] = [
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            NOT_PUBLIC.iter().all(|&(net, prefix)| (ip.to_bits() ^ Ipv4Addr::from(net).to_bits()) >> (32 - prefix) != 0)
        }
        // Of global unicast, all but what is for examples, or can carry an IPv4 address inside it.
        IpAddr::V6(ip) => match ip.segments() {
            [0x2001, ..0x200 | 0xdb8, ..] | [0x2002 | 0x3fff, ..] => false,
            [first, ..] => first >> 13 == 1,
        },
    }
}

/// The origins that the operator allows besides public HTTPS ones.
#[derive(Clone, Default)]
pub struct WebhookOrigins(pub Vec<Url>);

impl WebhookOrigins {
    fn lists(&self, url: &Url) -> bool {
        self.0.iter().any(|allowed| allowed.origin() == url.origin())
    }

    /// Checks a webhook's URL. A name is checked again for what it resolves to, at the moment of connecting.
    pub(crate) fn admit(&self, typed: &str) -> Result<Url, Error> {
        let url = Url::parse(typed).ok().filter(|url| url.as_str().len() <= LONGEST_URL);
        let is_admitted = |url: &Url| {
            let is_outside = match url.host() {
                Some(Host::Domain(name)) => !is_local_name(name.trim_end_matches('.')),
                Some(Host::Ipv4(ip)) => is_public(ip.into()),
                Some(Host::Ipv6(ip)) => is_public(ip.into()),
                None => false,
            };
            self.lists(url) || (url.scheme() == "https" && is_outside && !url.authority().contains('@'))
        };
        url.filter(is_admitted)
            .ok_or_else(|| Error::new(ErrorCode::Malformed, "A webhook is an https:// URL on the public internet."))
    }
}

/// Refuses a name if any of its addresses is not public.
fn only_public(addresses: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, &'static str> {
    addresses.iter().all(|address| is_public(address.ip())).then_some(addresses).ok_or("its address is not public")
}

struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            Ok(Box::new(only_public(found)?.into_iter()) as Addrs)
        })
    }
}

/// Discord reads `content` and Slack reads `text`, and each passes over the other's fields.
fn message(text: &str, link: &str) -> Value {
    // With an unseen space in them, `@everyone` and `https://` are only words.
    let text =
        text.chars().take(LONGEST_TEXT).collect::<String>().replace('@', "@\u{200b}").replace("://", ":\u{200b}//");
    let for_discord: String =
        text.chars().flat_map(|c| ["\\*_~`|<>[]#-".contains(c).then_some('\\'), Some(c)]).flatten().collect();
    let for_slack = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    json!({
        "content": format!("{for_discord} <{link}>"),
        "allowed_mentions": {"parse": []},
        "text": format!("{for_slack} {link}"),
        "mrkdwn": false,
    })
}

/// Reads `Retry-After`, which is a date, or seconds, of which Discord gives fractions.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    match httpdate::parse_http_date(value) {
        Ok(date) => Some(date.duration_since(SystemTime::now()).unwrap_or_default()),
        Err(_) => Duration::try_from_secs_f64(value.parse().ok()?).ok(),
    }
}

pub(crate) struct Webhooks {
    pub origins: WebhookOrigins,
    /// For public origins, and for those that the operator lists.
    clients: [OnceLock<Option<Client>>; 2],
}

impl Webhooks {
    pub fn new(origins: WebhookOrigins) -> Self {
        Self { origins, clients: Default::default() }
    }

    fn client(&self, is_listed: bool) -> Option<&Client> {
        // A proxy or a redirect would go where the check has not looked.
        let builder = || {
            let builder = Client::builder()
                .user_agent(USER_AGENT)
                .timeout(PATIENCE)
                .redirect(redirect::Policy::none())
                .no_proxy();
            if is_listed { builder } else { builder.dns_resolver(PublicOnly) }
        };
        let build = || builder().build().or_else(|_| builder().tls_certs_only([]).build()).ok();
        self.clients[usize::from(is_listed)].get_or_init(build).as_ref()
    }

    pub(crate) async fn send(&self, url: &str, text: &str, link: &str) -> Result<(), DeliveryError> {
        self.post(url, |request| request.json(&message(text, link))).await
    }

    /// Posts what `fill` adds to a request, if the URL is admitted.
    pub(super) async fn post(
        &self,
        url: &str,
        fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Result<(), DeliveryError> {
        let url = self.origins.admit(url).map_err(|why| DeliveryError::Refused(why.message))?;
        let client = self
            .client(self.origins.lists(&url))
            .ok_or_else(|| DeliveryError::Failed("HTTP could not be set up".into()))?;
        // The URL is a secret, and must not reach the log.
        let sent = fill(client.post(url)).send().await;
        let response =
            sent.map_err(|why| DeliveryError::Failed(format!("a webhook or a push service: {}", why.without_url())))?;
        match response.status() {
            status if status.is_success() => Ok(()),
            StatusCode::NOT_FOUND | StatusCode::GONE => Err(DeliveryError::Gone),
            _ if let Some(pause) = retry_after(response.headers()) => {
                Err(DeliveryError::Busy(pause.as_millis() as u64))
            }
            status
                if status.is_server_error()
                    || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status) =>
            {
                Err(DeliveryError::Failed(format!("a webhook or a push service said {status}")))
            }
            status => Err(DeliveryError::Refused(format!("a webhook or a push service said {status}"))),
        }
    }
}

/// None of these connects to anything.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_public_https_is_admitted_unless_the_operator_lists_the_origin() {
        let usual = WebhookOrigins::default();
        for url in [
            "https://discord.com/api/webhooks/1/x",
            "https://hooks.slack.com/services/x",
            "https://8.8.8.8/",
            "https://[2606:4700::1]/",
        ] {
            assert!(usual.admit(url).is_ok(), "{url}");
        }
        let hosts = "localhost localhost. a.localhost printer db.internal nas.local 127.1 2130706433 0x7f.0.0.1 0.0.0.0 10.0.0.1 \
            169.254.169.254 100.100.100.200 172.31.0.1 192.168.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] \
            [64:ff9b::a00:1] [2002:a00:1::] [2001::1] [fd00::1] [fe80::1] me@discord.com";
        for url in hosts
            .split_whitespace()
            .map(|host| format!("https://{host}/x"))
            .chain(["http://discord.com/", "file:///etc", ""].map(String::from))
        {
            assert!(usual.admit(&url).is_err(), "{url}");
        }
        let listed = WebhookOrigins(vec!["http://chat.lan:8065".parse().unwrap()]);
        assert_eq!(
            ["http://chat.lan:8065/hooks/x", "http://chat.lan:22/"].map(|url| listed.admit(url).is_ok()),
            [true, false]
        );
    }

    #[test]
    fn a_name_that_resolves_to_any_private_address_is_refused() {
        let [public, private] = ["8.8.8.8:0", "10.0.0.1:0"].map(|address| address.parse().unwrap());
        assert_eq!([vec![public], vec![public, private]].map(|found| only_public(found).is_ok()), [true, false]);
    }

    #[test]
    fn an_authors_words_mention_no_one_and_link_nowhere() {
        let message = message("@everyone <!channel> <@1> [x](https://evil.example) **b**", "https://club.example/#m");
        assert_eq!(
            message["content"],
            "@\u{200b}everyone \\<!channel\\> \\<@\u{200b}1\\> \\[x\\](https:\u{200b}//evil.example) \\*\\*b\\*\\* <https://club.example/#m>"
        );
        assert!(message["text"].as_str().unwrap().starts_with("@\u{200b}everyone &lt;!channel&gt; &lt;@\u{200b}1&gt;"));
        assert_eq!((&message["allowed_mentions"]["parse"], &message["mrkdwn"]), (&json!([]), &json!(false)));
    }
}
