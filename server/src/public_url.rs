//! The address that links are built on, and who can reach it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use defilade_protocol::Link;
use defilade_protocol::tournaments::Poster;
use qrcode::QrCode;
use url::{Host, Url};

#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// The public URL of a server that was given none.
    pub fn of_listener(mut address: SocketAddr) -> Self {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let address = SocketAddr::new(address.ip(), address.port());
        Self(Url::parse(&format!("http://{address}")).expect("an address with no scope makes a URL"))
    }

    pub(crate) fn link(&self, code: &str) -> Link {
        Link { invite: format!("{self}/join#{code}"), warning: self.warning() }
    }

    /// The link to a page, with its QR code. A link that is too long for any QR code has none.
    pub(crate) fn poster(&self, page: &str) -> Poster {
        let link = format!("{self}/{page}");
        let squares = QrCode::new(&link).map(|code| code.render::<char>().quiet_zone(false).dark_color('#').build());
        Poster { qr: squares.unwrap_or_default().lines().map(String::from).collect(), link, warning: self.warning() }
    }

    pub(crate) fn domain(&self) -> &str {
        self.0.domain().unwrap_or("localhost")
    }

    /// Why a link may not work from another computer.
    pub fn warning(&self) -> Option<String> {
        let (this_computer, this_network) = match self.0.host()? {
            Host::Domain(name) => (name == "localhost" || name.ends_with(".localhost"), is_local_name(name)),
            Host::Ipv4(ip) => reach(ip.into()),
            Host::Ipv6(ip) => reach(ip.to_canonical()),
        };
        let host = self.0.host_str()?;
        if this_computer {
            return Some(format!(
                "Links to {host} work only on the server's own computer. For others, start the server with --lan, \
                 or with --listen 0.0.0.0:7700 --public-url http://ITS-ADDRESS:7700."
            ));
        }
        this_network.then(|| format!("Links to {host} work only from the server's own network."))
    }
}

pub(crate) fn is_local_name(name: &str) -> bool {
    !name.contains('.')
        || [".localhost", ".local", ".lan", ".internal", ".home.arpa"].iter().any(|end| name.ends_with(end))
}

/// Whether an address is confined to this computer, and whether to this network.
fn reach(ip: IpAddr) -> (bool, bool) {
    let private = match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    (ip.is_loopback() || ip.is_unspecified(), private)
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("it should begin with http:// or https://, and then name a host")?;
        let plain = url.query().is_none() && url.fragment().is_none() && !url.authority().contains('@');
        plain.then_some(Self(url)).ok_or("it should have no user name, query or fragment")
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(url: &str) -> Link {
        url.parse::<PublicUrl>().unwrap().link("CODE")
    }

    #[test]
    fn a_link_says_who_cannot_follow_it() {
        for url in ["http://127.0.0.1:7700", "http://LocalHost", "http://[::1]:1", "http://0.0.0.0:7700"] {
            assert!(link(url).warning.unwrap().contains("own computer"), "{url}");
        }
        for url in ["http://192.168.1.5:7700", "http://[fd00::1]", "http://laptop:7700", "http://laptop.local"] {
            assert!(link(url).warning.unwrap().contains("own network"), "{url}");
        }
        let public = link("https://club.example/games/");
        assert_eq!((public.invite.as_str(), public.warning), ("https://club.example/games/join#CODE", None));
    }

    #[test]
    fn listening_everywhere_still_gives_a_link_that_works_here() {
        assert_eq!(PublicUrl::of_listener("0.0.0.0:81".parse().unwrap()).to_string(), "http://127.0.0.1:81");
    }

    #[test]
    fn what_cannot_carry_a_link_is_refused() {
        for url in ["club.example", "club.example:7700", "ftp://club.example", "http://a:b@club.example", "http://x/#y"]
        {
            assert!(url.parse::<PublicUrl>().is_err(), "{url}");
        }
    }
}
