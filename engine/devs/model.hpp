// All that a model class needs. It is precompiled for plugins, and every class pays for what it includes.
#ifndef DEVS_MODEL_HPP  // not `#pragma once`, which a precompiled header cannot use
#define DEVS_MODEL_HPP

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "devs/blocks.hpp"
#include "devs/model/atomic.hpp"
#include "devs/model/builder.hpp"
#include "devs/model/define.hpp"
#include "devs/model/random.hpp"
#include "devs/model/time_average.hpp"
#include "devs/model/timer.hpp"

// Or else abs(-0.7) would be C's, and 0.
using std::abs;

#endif
