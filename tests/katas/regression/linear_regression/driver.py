def trained(answer, X, y, X_new, lr, epochs):
    """LinearRegression(lr, epochs).fit(X, y).predict(X_new)"""
    model = answer.LinearRegression(lr=lr, epochs=epochs)
    model.fit(X, y)
    return model.predict(X_new)


def with_defaults(answer, X, y, X_new):
    """LinearRegression().fit(X, y).predict(X_new)"""
    model = answer.LinearRegression()
    model.fit(X, y)
    return model.predict(X_new)


def refitted(answer, X_old, y_old, X, y, X_new, lr, epochs):
    """model.fit(X_old, y_old); model.fit(X, y); model.predict(X_new)"""
    model = answer.LinearRegression(lr, epochs)
    model.fit(X_old, y_old)
    model.predict(X_old)
    model.fit(X, y)
    return model.predict(X_new)


def beside_another(answer, X, y, y_other, X_new, lr, epochs):
    """model.fit(X, y); other_model.fit(X, y_other); model.predict(X_new)"""
    model, other = answer.LinearRegression(lr, epochs), answer.LinearRegression(lr / 2, epochs + 1)
    model.fit(X, y)
    model.predict(X)
    other.fit(X, y_other)
    return model.predict(X_new)


def fit_returns_model(answer, X, y, lr, epochs):
    """model.fit(X, y) is model"""
    model = answer.LinearRegression(lr=lr, epochs=epochs)
    return model.fit(X, y) is model
