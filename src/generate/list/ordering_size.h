#pragma once

#include "format/model/spec.h"

namespace upsolve::generate {

/// The one field that the number of tokens depends on, if a greater value or length of it is sure
/// never to give fewer tokens. A list by tokens is then also a list by that size. Otherwise `none`.
int ordering_size(const format::Spec& spec);

}  // namespace upsolve::generate
