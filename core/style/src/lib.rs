//! RCSS for Footlight: sheets, selectors, computed styles and interpolation.
