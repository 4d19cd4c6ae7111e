//! Whether students could open this site's address, and the published address that a teacher can give instead.

use std::net::Ipv4Addr;

use turnwise_app::store::Storage;

use crate::browser;
use crate::storage::BrowserStorage;

/// Where the browser keeps the published address, as it was typed.
const ADDRESS_KEY: &str = "turnwise-address";

/// The published address as the teacher typed it. It is empty if anyone can reach this site, which then needs none.
pub fn recall() -> String {
    if reach(&browser::site_address()) == WhoCanOpen::Anyone {
        return String::new();
    }
    BrowserStorage::open().get(ADDRESS_KEY).unwrap_or_default()
}

pub fn remember(typed: &str) {
    BrowserStorage::open().set(ADDRESS_KEY, typed);
}

/// What a link for someone else begins with.
pub fn link_base() -> String {
    read(&recall()).unwrap_or_else(browser::site_address)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoCanOpen {
    ThisComputer,
    ThisNetwork,
    Anyone,
}

fn host(address: &str) -> Option<&str> {
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"))?;
    let authority = rest.split('/').next()?;
    let port = |text: &str| text.parse::<u16>().is_ok();
    Some(authority.rsplit_once(':').filter(|(_, after)| port(after)).map_or(authority, |(host, _)| host))
}

pub fn reach(address: &str) -> WhoCanOpen {
    let Some(host) = host(address).map(str::to_ascii_lowercase) else { return WhoCanOpen::ThisComputer };
    match host.parse::<Ipv4Addr>() {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => WhoCanOpen::ThisComputer,
        Ok(ip) if ip.is_private() || ip.is_link_local() => WhoCanOpen::ThisNetwork,
        _ if host == "localhost" || host == "[::1]" || host.ends_with(".localhost") => {
            WhoCanOpen::ThisComputer
        }
        _ if host.ends_with(".local") || !host.contains(['.', ':']) => WhoCanOpen::ThisNetwork,
        _ => WhoCanOpen::Anyone,
    }
}

/// A web address as people type or paste it, without any parameters.
pub fn read(text: &str) -> Option<String> {
    let text = text.trim().split(['?', '#']).next()?;
    let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
    let address = format!("{}://{}", scheme.to_ascii_lowercase(), rest.replace(' ', "%20"));
    let host = host(&address)?;
    let plausible =
        |letter: char| !letter.is_ascii() || letter.is_ascii_alphanumeric() || ".-".contains(letter);
    let valid = !host.is_empty() && (host.starts_with('[') || host.chars().all(plausible));
    valid.then(|| if rest.contains('/') { address.clone() } else { format!("{address}/") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_addresses_are_told_from_public_ones() {
        for (address, expected) in [
            ("file:///C:/turnwise.html", WhoCanOpen::ThisComputer),
            ("http://localhost:8080/", WhoCanOpen::ThisComputer),
            ("http://[::1]:8080/", WhoCanOpen::ThisComputer),
            ("http://192.168.1.4:8080/", WhoCanOpen::ThisNetwork),
            ("https://localhost.example.org/", WhoCanOpen::Anyone),
        ] {
            assert_eq!(reach(address), expected, "{address}");
        }
    }

    #[test]
    fn a_published_address_is_read_as_typed() {
        assert_eq!(read(" example.org ").unwrap(), "https://example.org/");
        assert_eq!(
            read("HTTP://example.org/~me/my maths/?n=9").unwrap(),
            "http://example.org/~me/my%20maths/"
        );
        for bad in ["javascript:alert(1)", "ftp://example.org", "my site", "https://"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
