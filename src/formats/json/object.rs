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
        for (index, item) in items.enumerate() {
            self.0.write_all(if index == 0 { b"\n    " } else { b",\n    " })?;
            self.0.write_all(&serde_json::to_vec(&item?).map_err(io::Error::from)?)?;
        }
        Ok(write!(self.0, "\n  ]")?)
    }

    pub(crate) fn end(self) -> Result<()> {
        Ok(writeln!(self.0, "\n}}")?)
    }
}
