//! A reader's hours: his time zone, when he is not to be disturbed, and when he takes his digest.

use defilade_protocol::{self as wire, Error, ErrorCode, ScheduleChange};
use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Default)]
pub(crate) struct Schedule {
    zone: Option<TimeZone>,
    /// From, and until.
    quiet: Option<[Time; 2]>,
    digest: Option<Time>,
}

/// Reads `7`, `07:30` or `7.30`.
fn time_of_day(text: &str) -> Option<Time> {
    let (hour, minute) = text.split_once([':', '.']).filter(|(_, it)| it.trim().len() == 2).unwrap_or((text, "0"));
    let hour = hour.trim().parse().ok().map(|hour| if hour == 24 { 0 } else { hour })?;
    Time::new(hour, minute.trim().parse().ok()?, 0, 0).ok()
}

fn span_of_the_day(text: &str) -> Option<[Time; 2]> {
    let (from, until) = text.split_once(['-', '–']).or_else(|| text.split_once(" to "))?;
    Some([time_of_day(from)?, time_of_day(until)?]).filter(|[from, until]| from != until)
}

/// Leaves a setting as it is, removes it, or reads its new value.
fn change<T>(
    setting: &mut Option<T>,
    typed: Option<&str>,
    read: fn(&str) -> Option<T>,
    form: &str,
) -> Result<(), Error> {
    match typed.map(str::trim) {
        None => {}
        Some("") => *setting = None,
        Some(typed) => *setting = Some(read(typed).ok_or_else(|| Error::new(ErrorCode::Malformed, form))?),
    }
    Ok(())
}

impl Schedule {
    /// Reads one as it is stored.
    pub fn read(json: Option<&str>) -> Self {
        let stored = json.and_then(|json| serde_json::from_str(json).ok());
        stored.and_then(|stored| Self::default().with(&stored).ok()).unwrap_or_default()
    }

    pub fn with(mut self, new: &ScheduleChange) -> Result<Self, Error> {
        let zone = |name: &str| TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
        change(
            &mut self.zone,
            new.time_zone.as_deref(),
            zone,
            "Name a time zone by its region, such as Europe/Paris.",
        )?;
        let form = "Give quiet hours as two different times on the 24-hour clock, such as 22:00-07:00.";
        change(&mut self.quiet, new.quiet_hours.as_deref(), span_of_the_day, form)?;
        change(
            &mut self.digest,
            new.digest.as_deref(),
            time_of_day,
            "Give the digest's time on the 24-hour clock, such as 08:00.",
        )?;
        Ok(self)
    }

    /// Fills what has not been chosen from another.
    pub fn or(self, other: Self) -> Self {
        Self { zone: self.zone.or(other.zone), quiet: self.quiet.or(other.quiet), digest: self.digest.or(other.digest) }
    }

    pub fn to_wire(&self) -> wire::Schedule {
        let clock = |time: Time| time.strftime("%H:%M").to_string();
        wire::Schedule {
            time_zone: self.zone.as_ref().and_then(TimeZone::iana_name).map(String::from),
            quiet_hours: self.quiet.map(|hours| hours.map(clock).join("-")),
            digest: self.digest.map(clock),
        }
    }

    /// Times of day here and below are in milliseconds since 1970.
    fn local(&self, wall: u64) -> ZonedDateTime {
        let moment = Timestamp::from_millisecond(wall.cast_signed()).unwrap_or(Timestamp::MAX);
        moment.to_zoned_datetime(self.zone.clone().unwrap_or(TimeZone::UTC))
    }

    /// Such as `Friday 8 January, 14:05 CET`.
    pub fn date_in_words(&self, wall: u64) -> String {
        self.local(wall).strftime("%A %-d %B, %H:%M %Z").to_string()
    }

    /// When the reader's clock next shows a time.
    fn next(&self, time: Time, wall: u64) -> Option<u64> {
        let now = self.local(wall);
        let days = [Some(now.date()), now.date().tomorrow().ok()].into_iter().flatten();
        let moments = days.flat_map(|day| day.to_datetime(time).to_zoned_datetime(now.time_zone().clone()));
        moments.map(|moment| moment.timestamp().as_millisecond().cast_unsigned()).find(|&moment| moment > wall)
    }

    /// When the quiet hours end, if it is in them now.
    pub fn quiet_until(&self, wall: u64) -> Option<u64> {
        let ([from, until], now) = (self.quiet?, self.local(wall).time());
        let is_quiet = if from < until { (from..until).contains(&now) } else { !(until..from).contains(&now) };
        self.next(until, wall).filter(|_| is_quiet)
    }

    pub fn next_digest(&self, wall: u64) -> Option<u64> {
        self.next(self.digest?, wall)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn at(moment: &str) -> u64 {
        moment.parse::<Timestamp>().unwrap().as_millisecond().cast_unsigned()
    }

    fn schedule(json: serde_json::Value) -> Result<Schedule, Error> {
        Schedule::default().with(&serde_json::from_value(json).unwrap())
    }

    #[test]
    fn hours_are_the_readers_own_across_a_change_of_the_clocks() {
        let paris =
            schedule(json!({"time_zone": "europe/paris", "quiet_hours": "22 – 7.30", "digest": "2:30"})).unwrap();
        assert_eq!(paris.date_in_words(at("2027-01-08T13:05Z")), "Friday 8 January, 14:05 CET");
        assert_eq!(paris.quiet_until(at("2027-03-27T20:59Z")), None);
        assert_eq!(paris.quiet_until(at("2027-03-27T21:00Z")), Some(at("2027-03-28T05:30Z")));
        assert_eq!(paris.quiet_until(at("2027-03-28T05:30Z")), None);
        assert_eq!(paris.next_digest(at("2027-03-27T12:00Z")), Some(at("2027-03-28T01:30Z")), "there is no 02:30");
        assert_eq!(Schedule::read(Some(&crate::to_json(&paris.to_wire()))).to_wire(), paris.to_wire());
    }

    #[test]
    fn what_is_no_zone_or_no_time_is_refused() {
        for (field, typed) in [("time_zone", "Mars/Olympus"), ("time_zone", "../../x"), ("quiet_hours", "7-7")] {
            assert!(schedule(json!({field: typed})).is_err(), "{typed}");
        }
        for typed in ["25", "7:60", "7.5", "7pm", "-1", "é"] {
            assert!(schedule(json!({"digest": typed})).is_err(), "{typed}");
        }
    }
}
