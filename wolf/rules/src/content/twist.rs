//! What makes one daily challenge unlike the next.

use serde::{Deserialize, Serialize};

use super::stat::{Factors, check_factors};
use super::{Checker, ObjectRef};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    #[serde(skip_deserializing)]
    pub id: String,
    #[serde(default)]
    pub factors: Factors,
    /// Every ground feature is this.
    pub ground: Option<ObjectRef>,
    /// Every boost in the sky is this.
    pub sky: Option<ObjectRef>,
    /// The gear that he is lent.
    #[serde(default)]
    pub gear: Vec<String>,
    #[serde(default)]
    pub unarmed: bool,
}

impl Twist {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        check_factors(checker, &self.factors);
        self.ground.iter_mut().for_each(|object| object.check(checker, "ground"));
        self.sky.iter_mut().for_each(|object| object.check(checker, "sky"));
        checker.count("gear", self.gear.len(), 0..=3);
        self.gear.iter().for_each(|id| _ = checker.reference("gear", "gear", id));
    }
}
