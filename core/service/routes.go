package service

import "context"

func (b *builder) addRoutes(context.Context) error { return nil }
