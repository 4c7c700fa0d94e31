// The equations of equations.devs, given straight to Boost.Odeint's dense-output steppers with the same tolerances.
// Each returns the first state at `until`.
#pragma once

namespace direct {

double lotka_volterra(double until);
double pendulum(double until);
double orbit(double until);
double lorenz(double until);
double three_masses(double until);
double six_masses(double until);
double hundred_masses(double until);
// With its exact Jacobian.
double van_der_pol(double until);

}  // namespace direct
