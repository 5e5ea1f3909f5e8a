//! Streaming XML, whose attributes can be any text or number.

use std::fmt::Display;
use std::io::{self, Write};

use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

use crate::draw::legal_in_xml;
use crate::error::Result;

pub(super) type Attributes<'a> = [(&'a str, &'a dyn Display)];

pub(super) struct Xml<'a>(quick_xml::Writer<&'a mut dyn Write>);

fn tag<'a>(name: &'a str, attributes: &Attributes) -> BytesStart<'a> {
    let mut tag = BytesStart::new(name);
    for (key, value) in attributes {
        tag.push_attribute((*key, &*legal_in_xml(&value.to_string())));
    }
    tag
}

impl<'a> Xml<'a> {
    pub(super) fn begin(out: &'a mut dyn Write) -> Result<Self> {
        let mut xml = Self(quick_xml::Writer::new_with_indent(out, b' ', 1));
        xml.write(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).map(|()| xml)
    }

    pub(super) fn element(
        &mut self,
        name: &str,
        attributes: &Attributes,
        content: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let start = tag(name, attributes);
        self.write(Event::Start(start.borrow()))?;
        content(self)?;
        self.write(Event::End(start.to_end()))
    }

    pub(super) fn empty(&mut self, name: &str, attributes: &Attributes) -> Result<()> {
        self.write(Event::Empty(tag(name, attributes)))
    }

    pub(super) fn text(&mut self, text: &str) -> Result<()> {
        self.write(Event::Text(BytesText::new(text)))
    }

    fn write(&mut self, event: Event) -> Result<()> {
        self.0.write_event(event).map_err(|error| match error {
            // The kind tells a closed pipe, which is no failure.
            quick_xml::Error::Io(source) => io::Error::new(source.kind(), source).into(),
            other => io::Error::other(other).into(),
        })
    }
}
