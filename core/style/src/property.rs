//! The macro that turns the table of properties into types.

/// Makes [`Property`], `Value`, `Style`, `Inherited` and `Rare` from rows of
/// `Variant "name" field: Type = initial, parser, IMPACT;`.
macro_rules! properties {
    (
        inherited { $($IVariant:ident $iname:literal $ifield:ident: $IType:ty = $iinitial:expr, $iparse:expr, $($iimpact:ident)|*;)+ }
        own { $($Variant:ident $name:literal $field:ident: $Type:ty = $initial:expr, $parse:expr, $($impact:ident)|*;)+ }
        rare { $($RVariant:ident $rname:literal $rfield:ident: $RType:ty = $rinitial:expr, $rparse:expr, $($rimpact:ident)|*;)+ }
    ) => {
        properties!(@each
            $($IVariant $iname $IType, $iparse, $($iimpact)|*;)+
            $($Variant $name $Type, $parse, $($impact)|*;)+
            $($RVariant $rname $RType, $rparse, $($rimpact)|*;)+
        );

        /// The part of a style that few elements set, kept apart so that an animated element's own style is small.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Rare {
            $(#[doc = concat!("`", $rname, "`")] pub $rfield: $RType,)+
        }

        static INITIAL_RARE: Rare = Rare { $($rfield: $rinitial,)+ };

        /// The part of a style that children start from.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Inherited {
            $(#[doc = concat!("`", $iname, "`")] pub $ifield: $IType,)+
            pub(crate) root_font_size: Option<f32>,
            pub(crate) variables: Variables,
        }

        /// The value of every property for one element. It dereferences to its inherited part.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Style {
            /// The inherited properties.
            pub inherited: Arc<Inherited>,
            $(#[doc = concat!("`", $name, "`")] pub $field: $Type,)+
            rare: Option<Arc<Rare>>,
        }

        impl Default for Inherited {
            fn default() -> Self {
                Self { $($ifield: $iinitial,)+ root_font_size: None, variables: Variables::default() }
            }
        }

        impl Inherited {
            pub(crate) fn get(&self, property: Property) -> Option<Value> {
                match property {
                    $(Property::$IVariant => Some(Value::$IVariant(self.$ifield.clone())),)+
                    _ => None,
                }
            }
        }

        impl PropertySet {
            /// The properties that children inherit.
            pub const INHERITED: Self = Self::of(&[$(Property::$IVariant),+]);
        }

        impl Style {
            /// The style of an element that no rule matches.
            pub fn inheriting(inherited: Arc<Inherited>) -> Self {
                Self { inherited, $($field: $initial,)+ rare: None }
            }

            /// The properties that few elements set.
            #[inline]
            pub fn rare(&self) -> &Rare {
                self.rare.as_deref().unwrap_or(&INITIAL_RARE)
            }

            /// One property's value.
            pub fn get(&self, property: Property) -> Value {
                match property {
                    $(Property::$IVariant => Value::$IVariant(self.inherited.$ifield.clone()),)+
                    $(Property::$Variant => Value::$Variant(self.$field.clone()),)+
                    $(Property::$RVariant => Value::$RVariant(self.rare().$rfield.clone()),)+
                }
            }

            /// Whether it has this value.
            pub fn has(&self, value: &Value) -> bool {
                match value {
                    $(Value::$IVariant(value) => self.inherited.$ifield == *value,)+
                    $(Value::$Variant(value) => self.$field == *value,)+
                    $(Value::$RVariant(value) => self.rare().$rfield == *value,)+
                }
            }

            /// Changes one property.
            pub fn set(&mut self, value: Value) {
                match value {
                    $(Value::$IVariant(value) => if self.inherited.$ifield != value {
                        Arc::make_mut(&mut self.inherited).$ifield = value;
                    })+
                    $(Value::$Variant(value) => self.$field = value,)+
                    $(Value::$RVariant(value) => if self.rare().$rfield != value {
                        Arc::make_mut(self.rare.get_or_insert_with(|| Arc::new(INITIAL_RARE.clone()))).$rfield = value;
                    })+
                }
            }

            /// The properties in which the two differ.
            pub fn difference(&self, other: &Self) -> PropertySet {
                let mut changed = PropertySet::EMPTY;
                if !Arc::ptr_eq(&self.inherited, &other.inherited) {
                    $(if self.inherited.$ifield != other.inherited.$ifield {
                        changed |= Property::$IVariant.into();
                    })+
                }
                $(if self.$field != other.$field {
                    changed |= Property::$Variant.into();
                })+
                if !std::ptr::eq(self.rare(), other.rare()) {
                    $(if self.rare().$rfield != other.rare().$rfield {
                        changed |= Property::$RVariant.into();
                    })+
                }
                changed
            }
        }
    };
    (@each $($Variant:ident $name:literal $Type:ty, $parse:expr, $($impact:ident)|*;)+) => {
        /// A property that is not a shorthand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Property {
            $(#[doc = concat!("`", $name, "`")] $Variant,)+
        }

        /// A property with its value.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Value {
            $(#[doc = concat!("`", $name, "`")] $Variant($Type),)+
        }

        impl Property {
            /// Every property.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];

            /// Its name in RCSS.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// The work that changing it causes.
            pub const fn impact(self) -> Impact {
                const IMPACTS: &[Impact] = &[$(Impact::empty()$(.union(Impact::$impact))*),+];
                IMPACTS[self as usize]
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$Variant),)+
                    _ => None,
                }
            }

            pub(crate) fn parse(self, input: &mut Parser, scope: &Scope) -> Parsed<Value> {
                match self {
                    $(Self::$Variant => $parse(input, scope).map(Value::$Variant),)+
                }
            }
        }

        impl Value {
            /// The property that it is a value of.
            #[inline]
            pub fn property(&self) -> Property {
                match self {
                    $(Self::$Variant(_) => Property::$Variant,)+
                }
            }

            /// The value `t` of the way to `to`, which is of the same property.
            pub fn mix(&self, to: &Self, t: f32) -> Self {
                match (self, to) {
                    $((Self::$Variant(from), Self::$Variant(to)) => Self::$Variant(from.mix(to, t)),)+
                    _ => to.clone(),
                }
            }
        }
    };
}

pub(crate) use properties;
