//! Whether one OpenAPI document still offers all that an earlier one did. A request may only be taken in more forms. An
//! answer may gain fields and variants, and may neither lose one nor turn into another type.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Request,
    Answer,
}

/// One form that a value can take, with no choice left at its top.
#[derive(Clone, Default)]
struct Form<'a> {
    kind: Option<&'a str>,
    word: Option<&'a Value>,
    fields: BTreeMap<&'a str, &'a Value>,
    required: BTreeSet<&'a str>,
    rest: BTreeMap<&'a str, &'a Value>,
}

fn list(json: &Value) -> &[Value] {
    match json {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

fn entries(json: &Value) -> impl Iterator<Item = (&str, &Value)> {
    json.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
}

fn forms<'a>(document: &'a Value, schema: &'a Value, mut form: Form<'a>) -> Vec<Form<'a>> {
    if let Some(reference) = schema["$ref"].as_str() {
        return forms(document, document.pointer(&reference[1..]).unwrap(), form);
    }
    form.fields.extend(entries(&schema["properties"]));
    form.required.extend(list(&schema["required"]).iter().filter_map(Value::as_str));
    form.rest.extend(entries(schema));
    let mut all = vec![form];
    let mut branch = |choices: &'a [Value], choose: &dyn Fn(&'a Value, Form<'a>) -> Vec<Form<'a>>| {
        if !choices.is_empty() {
            all = all.iter().flat_map(|form| choices.iter().flat_map(|choice| choose(choice, form.clone()))).collect();
        }
    };
    branch(list(&schema["type"]), &|kind, form| vec![Form { kind: kind.as_str(), ..form }]);
    branch(list(&schema["enum"]), &|word, form| vec![Form { word: Some(word), ..form }]);
    for choices in list(&schema["allOf"]).chunks(1).chain([list(&schema["oneOf"]), list(&schema["anyOf"])]) {
        branch(choices, &|choice, form| forms(document, choice, form));
    }
    all
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
}

impl Comparison<'_> {
    fn schemas(&self, old: &Value, new: &Value, way: Way) -> Result<(), String> {
        let (olds, news) = (forms(self.old, old, Form::default()), forms(self.new, new, Form::default()));
        let is_foreseen = |new: &Form| olds.iter().any(|old| old.kind.is_none() || old.kind == new.kind);
        if let Some(new) = news.iter().find(|new| way == Way::Answer && !is_foreseen(new)) {
            return Err(format!(" can now be {:?}", new.kind));
        }
        for old in &olds {
            let tag = |form: &Form| ["type", "ruleset"].map(|tag| form.fields.get(tag).map(|it| it["enum"].clone()));
            let is_heir = |new: &&Form| {
                new.kind.is_none_or(|_| new.kind == old.kind)
                    && new.word.is_none_or(|_| new.word == old.word)
                    && tag(new) == tag(old)
            };
            let verdict = news.iter().filter(is_heir).map(|new| self.forms(old, new, way)).min();
            verdict
                .unwrap_or_else(|| Err(format!(" can no longer be {:?} {:?} {:?}", old.kind, old.word, tag(old))))?;
        }
        Ok(())
    }

    fn forms(&self, old: &Form, new: &Form, way: Way) -> Result<(), String> {
        let (more, fewer) = if way == Way::Request { (old, new) } else { (new, old) };
        if let Some(field) = fewer.required.difference(&more.required).next() {
            return Err(format!(".{field} {}", if way == Way::Request { "is now needed" } else { "may be missing" }));
        }
        for (name, schema) in &old.fields {
            let heir = new.fields.get(name).ok_or_else(|| format!(".{name} is gone"))?;
            self.schemas(schema, heir, way).map_err(|why| format!(".{name}{why}"))?;
        }
        for (&key, &value) in &new.rest {
            let was = old.rest.get(key).copied().unwrap_or(&Value::Null);
            let is_tighter = match key {
                "items" | "additionalProperties" if value.is_object() => {
                    self.schemas(was, value, way).map(|()| false)?
                }
                "prefixItems" | "format" => value != was,
                _ if way == Way::Answer => false,
                "minimum" | "minLength" | "minItems" => was.as_f64() < value.as_f64(),
                "maximum" | "maxLength" | "maxItems" => was.is_null() || was.as_f64() > value.as_f64(),
                "pattern" => value != was,
                _ => false,
            };
            if is_tighter {
                return Err(format!(" has another {key}"));
            }
        }
        Ok(())
    }

    fn bodies(&self, old: &Value, new: &Value, way: Way) -> Result<(), String> {
        entries(&old["content"]).try_for_each(|(media_type, body)| {
            let heir = new["content"].get(media_type).ok_or_else(|| format!(" has no {media_type}"))?;
            self.schemas(&body["schema"], &heir["schema"], way)
        })
    }

    fn routes(&self, old: &Value, new: &Value) -> Result<(), String> {
        let is_open = |route: &Value| {
            route["security"].is_null() || list(&route["security"]).iter().any(|way| entries(way).count() == 0)
        };
        if new.is_null()
            || (is_open(old) && !is_open(new))
            || (old["requestBody"].is_null() && new["requestBody"]["required"] == true)
        {
            return Err(" is gone, or needs a token or a body".into());
        }
        let named =
            |route: &Value, name: &Value| list(&route["parameters"]).iter().find(|it| it["name"] == *name).cloned();
        for name in [old, new].into_iter().flat_map(|route| list(&route["parameters"])).map(|it| &it["name"]) {
            match (named(old, name).unwrap_or_default(), named(new, name).ok_or_else(|| format!(" has lost {name}"))?) {
                (was, is) if is["required"] == true && was["required"] != true => return Err(format!(" needs {name}")),
                (Value::Null, _) => {}
                (was, is) => self.schemas(&was["schema"], &is["schema"], Way::Request)?,
            }
        }
        self.bodies(&old["requestBody"], &new["requestBody"], Way::Request)?;
        entries(&old["responses"]).try_for_each(|(status, answer)| {
            self.bodies(answer, new["responses"].get(status).ok_or_else(|| format!(" has lost {status}"))?, Way::Answer)
        })
    }
}

pub fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let (comparison, mut found) = (Comparison { old, new }, Vec::new());
    let mut note =
        |name: &str, verdict: Result<(), String>| found.extend(verdict.err().map(|why| format!("{name}{why}")));
    for (path, methods) in entries(&old["paths"]) {
        for (method, route) in entries(methods) {
            note(&format!("{method} {path}"), comparison.routes(route, &new["paths"][path][method]));
        }
    }
    for (name, schema) in entries(&old["components"]["schemas"]) {
        // No route's body leads to the socket's frames, or to a typed order.
        let ways: &[_] = match name {
            "Request" => &[Way::Request],
            "Frame" => &[Way::Answer],
            _ if name.ends_with("Order") && name != "StandingOrder" => &[Way::Request],
            _ => &[],
        };
        match new["components"]["schemas"].get(name) {
            Some(heir) => note(name, ways.iter().try_for_each(|&way| comparison.schemas(schema, heir, way))),
            None => note(name, Err(" is gone".into())),
        }
    }
    found
}
