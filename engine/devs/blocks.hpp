// The parts that the blocks of the model base are made of. Any atomic class may use them.
#pragma once

#include "devs/blocks/arrivals.hpp"
#include "devs/blocks/distribution.hpp"
#include "devs/blocks/entity.hpp"
#include "devs/blocks/inlet.hpp"
#include "devs/blocks/outlet.hpp"
#include "devs/blocks/quantiser.hpp"
#include "devs/blocks/statistics.hpp"
#include "devs/blocks/waiting_line.hpp"
