//! A JSON object that is streamed, with a line for each field and each item of a long list.

use std::io::{self, Write};

use serde::Serialize;

use crate::error::Result;

pub(crate) struct ObjectWriter<'a>(&'a mut dyn Write);

impl<'a> ObjectWriter<'a> {
    pub(crate) fn begin(out: &'a mut dyn Write, format: &str, version: u64) -> io::Result<Self> {
        write!(out, "{{\n  \"format\": \"{format}\",\n  \"version\": {version}")?;
        Ok(Self(out))
    }

    pub(crate) fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        write!(self.0, ",\n  \"{name}\": ")?;
        Ok(serde_json::to_writer(&mut self.0, &value)?)
    }

    pub(crate) fn list<T: Serialize>(
        &mut self,
        name: &str,
        items: impl Iterator<Item = Result<T>>,
    ) -> Result<()> {
        write!(self.0, ",\n  \"{name}\": [")?;
        let mut is_empty = true;
        for item in items {
            self.0.write_all(if std::mem::take(&mut is_empty) { b"\n    " } else { b",\n    " })?;
            self.0.write_all(&serde_json::to_vec(&item?).map_err(io::Error::from)?)?;
        }
        Ok(self.0.write_all(if is_empty { b"]" } else { b"\n  ]" })?)
    }

    pub(crate) fn end(self) -> Result<()> {
        Ok(writeln!(self.0, "\n}}")?)
    }
}
