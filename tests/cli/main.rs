//! Tests of the built `math24-gen`.
