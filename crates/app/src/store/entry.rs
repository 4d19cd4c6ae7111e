//! The JSON of one entry: a version, a time, and the work.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::area::StorageArea;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A later release wrote the entry, which is left alone.
    Newer {
        version: u32,
    },
    Damaged,
    /// Storage is denied or full.
    Refused,
}

#[derive(Serialize, Deserialize)]
pub struct Entry<T> {
    pub version: u32,
    /// When the entry was saved, in milliseconds since 1970.
    pub saved_at: u64,
    pub work: T,
}

impl<T: DeserializeOwned> Entry<T> {
    pub fn read(area: StorageArea, text: &str) -> Result<Self, StoreError> {
        check_version(area, text)?;
        serde_json::from_str(text).map_err(|_| StoreError::Damaged)
    }

    /// Like [`Self::read`], for work that had the shape `Version1` in version 1.
    pub fn read_or_migrate<Version1>(area: StorageArea, text: &str) -> Result<Self, StoreError>
    where
        Version1: DeserializeOwned + Into<T>,
    {
        if check_version(area, text)? > 1 {
            return Self::read(area, text);
        }
        let Entry { version, saved_at, work } = Entry::<Version1>::read(area, text)?;
        Ok(Self { version, saved_at, work: work.into() })
    }
}

/// Reads nothing but the version, since a later release may have changed all the rest.
pub(super) fn check_version(area: StorageArea, text: &str) -> Result<u32, StoreError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > area.version() => Err(StoreError::Newer { version }),
        Ok(Versioned { version }) => Ok(version),
        Err(_) => Err(StoreError::Damaged),
    }
}
